import type { Sweep } from "./tree.ts";

/** One straight part of a vehicle's step. */
export interface Leg extends Sweep {
  /** The height at its start, and what it would gain over `span`, which is its length before any cut (m). */
  y: number;
  rise: number;
  span: number;
  /** Outward from whatever cut the leg short, at any length. Both are 0 if nothing did. */
  normalX: number;
  normalZ: number;
  /** Whether that was a cliff. */
  isAtCliff: boolean;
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
    isAtCliff: false,
  };
}

/** Points a leg from where it starts to a place. */
export function aimLeg(leg: Leg, x: number, y: number, z: number): void {
  const dx = x - leg.x;
  const dz = z - leg.z;
  leg.length = leg.span = Math.sqrt(dx * dx + dz * dz);
  leg.dirX = leg.length > 0 ? dx / leg.length : 0;
  leg.dirZ = leg.length > 0 ? dz / leg.length : 1;
  leg.rise = y - leg.y;
}

/** The height that has been gained `distance` along the leg (m). */
export function riseAlong({ rise, span }: Leg, distance: number): number {
  return span > 0 ? (rise * distance) / span : rise;
}

/** How far a ray runs before it is within a circle whose centre is `along` it and `aside` from it. */
export function entryDistance(along: number, aside: number, radius: number): number {
  const halfChord = Math.sqrt((radius - aside) * (radius + aside));
  // A ray that misses has a half chord of NaN, and fails this too.
  return along + halfChord >= 0 ? Math.max(0, along - halfChord) : Infinity;
}
