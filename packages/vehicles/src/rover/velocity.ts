// A rover's velocity is its wheels' speed along the heading, and its skid across it.
import type { RoverSite } from "./site.ts";

/** A rover's velocity along a unit vector on the x/z plane (m/s). */
export function speedAlong(
  { components: { Rover } }: RoverSite,
  rover: number,
  x: number,
  z: number,
): number {
  const forwardX = Rover.forwardX[rover];
  const forwardZ = Rover.forwardZ[rover];
  return (
    Rover.speed[rover] * (forwardX * x + forwardZ * z) + Rover.skid[rover] * (forwardZ * x - forwardX * z)
  );
}

/** Adds to a rover's velocity on the x/z plane (m/s), unless a crater is holding it. */
export function addVelocity(
  { components: { Rover } }: RoverSite,
  rover: number,
  vx: number,
  vz: number,
): void {
  if (Rover.stalledFor[rover] > 0) return;
  Rover.speed[rover] += vx * Rover.forwardX[rover] + vz * Rover.forwardZ[rover];
  Rover.skid[rover] += vx * Rover.forwardZ[rover] - vz * Rover.forwardX[rover];
}
