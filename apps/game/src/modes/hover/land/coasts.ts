// What each kind of coast is made of, and what grows on it.
import type { HoverCourse } from "hangtime/modes";
import { smoothStep } from "../../../render/motion.ts";
import type { Facet } from "../../../render/world/facets.ts";
import { palmFacets } from "../rock-shapes.ts";
import { bush, cactus, pine, shards } from "./plants.ts";

/** The height of a far island, from 0 to 1, at a place along it from -1 to 1. Each has its own `phase`. */
export type Skyline = (along: number, phase: number) => number;

export interface Coast {
  /** The layers of its rock, which repeat upward. */
  strata: readonly number[];
  /** The ground on top runs from the first to the second. */
  turf: readonly [number, number];
  sand: number;
  masonry: number;
  /** The rocks that stand on its islands: each ring's height and radius as shares, and how many rings are turf. */
  crag: { profile: readonly (readonly [number, number])[]; capped: number; sides: number; rough: number };
  /** A crag's usual radius (m), and how many times that it stands over the ground. */
  cragRadius: number;
  cragHeight: number;
  /** The first is the commoner. */
  plants(): [Facet[], Facet[]];
  /** The ground for each plant (m²). */
  plantRoom: number;
  skyline: Skyline;
}

const hills: Skyline = (along, phase) =>
  (1 - 0.42 * Math.abs(Math.sin(3.1 * along + phase)) - 0.13 * Math.abs(Math.sin(8.3 * along - phase))) *
  (1 - along * along) ** 1.4;
const downs: Skyline = (along, phase) =>
  smoothStep(1, 0.92, Math.abs(along)) * (0.36 + 0.12 * Math.sin(2.6 * along + phase));
const cones: Skyline = (along, phase) =>
  Math.min(1.25, 1.7 * (1 - Math.abs(along)) ** 1.7) * (0.9 + 0.1 * Math.sin(9 * along + phase));
const mesas: Skyline = (along, phase) =>
  smoothStep(1, 0.6, Math.abs(along)) * 0.22 +
  smoothStep(0.8, 0.74, Math.abs(along)) * 0.55 * smoothStep(-0.35, -0.05, Math.sin(6 * along + phase));
const peaks: Skyline = (along, phase) =>
  (1.5 - 0.5 * Math.abs(Math.asin(Math.sin(5 * along + phase))) - 0.2 * Math.abs(Math.sin(13 * along))) *
  (1 - along * along);

// biome-ignore format: a few lines for each coast
const COASTS: Record<NonNullable<HoverCourse["coast"]>, Coast> = {
  palms: {
    strata: [0xd8a886, 0xe8c09a, 0xcc9a7e], turf: [0x2f9e62, 0x74c85a], sand: 0xffe9b8, masonry: 0xe2cfb4,
    crag: { profile: [[0, 1], [0.45, 0.92], [0.74, 0.98], [0.92, 0.7], [1, 0.2]], capped: 2, sides: 7, rough: 0.16 },
    cragRadius: 8, cragHeight: 1.5,
    plants: () => [palmFacets({ leaf: 0x2fb873, rock: 0xe0b088 }), bush(0x1f8a5c)], plantRoom: 130, skyline: hills,
  },
  chalk: {
    strata: [0xf0e2c8, 0xdfcdb0, 0xf6ecd6, 0xe8d8bc], turf: [0x48a852, 0x8ccc54], sand: 0xffe6ac, masonry: 0xbdbcc0,
    crag: { profile: [[0, 1], [0.4, 0.95], [0.76, 0.86], [0.92, 0.62], [1, 0.2]], capped: 2, sides: 7, rough: 0.13 },
    cragRadius: 8, cragHeight: 1.3,
    plants: () => [bush(0x2f8a4c), pine(0x277a52)], plantRoom: 150, skyline: downs,
  },
  basalt: {
    strata: [0x6c6680, 0x5e5a74, 0x767088], turf: [0x35584f, 0x5a8452], sand: 0xb0a4b0, masonry: 0x8e8ca0,
    crag: { profile: [[0, 1], [0.6, 1], [0.99, 1], [1, 0.8]], capped: 0, sides: 6, rough: 0.02 },
    cragRadius: 3.6, cragHeight: 1.7,
    plants: () => [pine(0x24584e), bush(0x3f7a4e)], plantRoom: 300, skyline: cones,
  },
  sandstone: {
    strata: [0xd9764a, 0xf0a868, 0xc45f42, 0xe89058, 0xf6c488], turf: [0xe09a5c, 0xf2bf7c], sand: 0xffd9a0, masonry: 0xecc590,
    crag: { profile: [[0, 1], [0.36, 0.9], [0.42, 0.72], [0.72, 0.62], [0.78, 0.74], [0.97, 0.7], [1, 0.45]], capped: 0, sides: 7, rough: 0.1 },
    cragRadius: 8, cragHeight: 2,
    plants: () => [cactus(0x4a9460), bush(0x8a9a50)], plantRoom: 380, skyline: mesas,
  },
  ice: {
    strata: [0x6cc4ea, 0x8cd8f4, 0x7acdee, 0xb0e8fa], turf: [0xe6f2ff, 0xffffff], sand: 0xf2faff, masonry: 0xb6c8dc,
    crag: { profile: [[0, 1], [0.45, 0.88], [0.72, 0.52], [1, 0.04]], capped: 1, sides: 5, rough: 0.26 },
    cragRadius: 9, cragHeight: 1.8,
    plants: () => [shards(0xa8e8ff), shards(0xffffff)], plantRoom: 520, skyline: peaks,
  },
};

export function coastOf({ coast = "palms" }: HoverCourse): Coast {
  return COASTS[coast];
}
