import type { Sweep } from "./tree.ts";

/** One straight part of a step. */
export interface Leg extends Sweep {
  /** Outward from whatever cut the leg short, at any length. Both are 0 if nothing did. */
  normalX: number;
  normalZ: number;
}

/** Every sweep starts as one of these: a search that has seen two shapes of sweep allocates. */
export function createLeg(): Leg {
  return { dirX: 0, dirZ: 1, x: 0, z: 0, length: 0, reach: 0, normalX: 0, normalZ: 0 };
}
