import type { Sweep } from "./tree.ts";

/** One straight part of a step. */
export interface Leg extends Sweep {
  /** In the air: the height at its start, and what it would gain over `span`, its length before any cut (m). */
  y: number;
  rise: number;
  span: number;
  /** Outward from whatever cut the leg short, at any length. Both are 0 if nothing did. */
  normalX: number;
  normalZ: number;
}

/** Every sweep starts as one of these: a search that has seen two shapes of sweep allocates. */
export function createLeg(): Leg {
  return {
    dirX: 0,
    dirZ: 1,
    x: 0,
    z: 0,
    length: 0,
    reach: 0,
    y: 0,
    rise: 0,
    span: 0,
    normalX: 0,
    normalZ: 0,
  };
}

/** The height that a flight has gained `distance` along the leg (m). */
export function riseAlong({ rise, span }: Leg, distance: number): number {
  return span > 0 ? (rise * distance) / span : rise;
}
