// What a landmark is, and the parts that several are built from.
import { CREAM, mix } from "../../../render/colour.ts";
import type { Point3 } from "../../../render/perspective.ts";
import { box, type Facet, plate, skin, type Vector, withTraits } from "../../../render/world/facets.ts";
import type { Sprites } from "../../../render/world/sprites.ts";
import type { Coast } from "../land/coasts.ts";
import { INK, LAMPLIGHT } from "../palette.ts";

/** It is built in metres, on ground at y = 0, and faces +z. */
export interface Landmark {
  /** The radius that it is built for. A course's own size scales it. */
  size: number;
  /** The dome that a camera is kept out of. */
  bulk: { radius: number; cliff: number; height: number };
  facets(coast: Coast): Facet[];
  /** A part that turns about the upright axis, at this rate (rad/s). */
  turning?: { facets(): Facet[]; rate: number };
  /** Its lights and its smoke, as a function of the time alone. */
  animate(air: Air, time: number): void;
  /** What is built on the circuit's other islands, and the ground for each (m²). */
  outbuilding(coast: Coast): Facet[];
  outbuildingRoom: number;
}

/** Sprites, placed and sized in a landmark's own coordinates. */
export type Air = Pick<Sprites, "add">;

export const RED = 0xe23c50;
export const CARGO = [0xd9483f, 0x2f7fc4, 0xf0b83c, 0x2fa58c, 0xe8e2d8];

export function at(x: number, y: number, z: number): Point3 {
  return { x, y, z };
}

/** A square beam. */
export function girder(from: Vector, to: Vector, side: number, colour: number): Facet[] {
  const isUpright = Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]);
  const end = ([x, y, z]: Vector): Vector[] =>
    // biome-ignore format: round the square
    [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([a, b]) => [x + (isUpright ? a * side : 0) / 2, y + (isUpright ? 0 : a * side) / 2, z + (b * side) / 2]);
  return skin([end(from), end(to)], colour).slice(0, 4);
}

/** A row of lit windows along x, which faces z. */
export function windows([x, y, z]: Vector, count: number, spacing: number, size = 1.1): Facet[] {
  const panes = Array.from({ length: count }, (_, i) => {
    const left = x + spacing * (i - (count - 1) / 2) - size / 2;
    return plate(
      LAMPLIGHT,
      [left, y, z],
      [left + size, y, z],
      [left + size, y + size, z],
      [left, y + size, z],
    );
  });
  return withTraits(panes, { glows: 0.85 });
}

/** Its ridge runs along x. Its walls go on down, so that it can stand on a slope. */
export function house([wide, tall, deep]: Vector, roof: number, wall = CREAM): Facet[] {
  const gable = (x: number): Vector[] => [
    [x, tall, -0.58 * deep],
    [x, tall + 0.42 * deep, 0],
    [x, tall, 0.58 * deep],
  ];
  const count = Math.floor(wide / 2.6);
  return [
    ...box([0, tall / 2 - 2, 0], [wide, tall + 4, deep], wall),
    ...skin([gable(-0.53 * wide), gable(0.53 * wide)], (_, side) => mix(roof, INK, 0.12 * side)),
    ...[-1, 1].flatMap((side) => windows([0, tall - 2.1, side * (deep / 2 + 0.06)], count, 2.5)),
  ];
}

/** A warning light that swells and fades. */
export function beacon(air: Air, place: Point3, time: number, radius = 3): void {
  air.add(place, radius, 0xff4050, 0.6 + 0.4 * Math.sin(3 * time), { softness: 1, glow: 0.7 });
}

/** Puffs that rise `height` from a place, spread to `radius`, and lean with the wind. */
export function smoke(
  air: Air,
  { x, y, z }: Point3,
  time: number,
  [height, radius]: number[],
  [low, high]: number[],
): void {
  const puffs = 20;
  for (let i = 0; i < puffs; i++) {
    const puff = Math.floor(0.8 * time) - i;
    const age = (i + ((0.8 * time) % 1)) / puffs;
    const place = at(
      x + 0.7 * height * age * age + 0.45 * radius * age * Math.sin(2.4 * puff),
      y + height * age,
      z,
    );
    air.add(place, radius * (0.3 + 0.7 * age), mix(low, high, 3 * age), Math.min(12 * age, 1.3 * (1 - age)), {
      softness: 0.5,
    });
  }
}
