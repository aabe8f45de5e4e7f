import { setAirborne } from "../airborne.ts";
import { skidOnTops } from "./bump.ts";
import { boulderUnder } from "./room.ts";
import type { RoverSite } from "./site.ts";

/** Puts a grounded rover in the air, rising at `vy` (m/s). */
export function takeOff(site: RoverSite, rover: number, vy: number): void {
  const { Transform, Airborne, Rover } = site.components;
  Rover.vy[rover] = vy;
  Rover.freeX[rover] = Transform.x[rover];
  Rover.freeZ[rover] = Transform.z[rover];
  setAirborne(Airborne, rover, true, site.world);
}

/** One step of a flight's exact parabola. Returns whether it ends at or under the ground. */
export function flyRover(site: RoverSite, rover: number, dt: number): boolean {
  const { Transform, Airborne, Rover, RoverStats } = site.components;
  const isFree = noteFreeSpot(site, rover);
  const before = Transform.y[rover];
  const fall = RoverStats.gravity[rover] * dt;
  Transform.y[rover] += (Rover.vy[rover] - fall / 2) * dt;
  Rover.vy[rover] -= fall;
  if (!isFree) skidOnTops(site, rover, before, dt);
  Airborne.seconds[rover] += dt;
  return Transform.y[rover] <= site.terrain.heightAt(Transform.x[rover], Transform.z[rover]);
}

/** Remembers the place below, if there is room there for the hull. Returns whether there is. */
function noteFreeSpot(site: RoverSite, rover: number): boolean {
  const { Transform, Rover } = site.components;
  if (boulderUnder(site, rover)) return false;
  Rover.freeX[rover] = Transform.x[rover];
  Rover.freeZ[rover] = Transform.z[rover];
  return true;
}
