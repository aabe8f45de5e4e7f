import { clamp, cos, sin } from "../maths.ts";
import { NOTHING, stallRover } from "./meet.ts";
import { travel } from "./move.ts";
import { boulderUnder, pushClear } from "./room.ts";
import type { RoverSite } from "./site.ts";
import { standRover } from "./stand.ts";

/** A hop keeps the rover's climb, up to this many times `hopSpeed`, so that no speed makes one endless. */
const MOST_CLIMB = 3;

/** The upward speed of a hop from ground that carries the rover up at `climb` (m/s). */
export function hopLift(hopSpeed: number, climb: number): number {
  return hopSpeed + clamp(climb, -MOST_CLIMB * hopSpeed, MOST_CLIMB * hopSpeed);
}

/** The upward speed that a rover has in its hop, or would have if it hopped now (m/s). */
export function liftOf({ components }: RoverSite, rover: number): number {
  const { Transform, Airborne, Rover, RoverStats } = components;
  if (Airborne.on[rover] === 1) return Rover.vy[rover];
  const slope = sin(Transform.pitch[rover]) / cos(Transform.pitch[rover]);
  return hopLift(RoverStats.hopSpeed[rover], Rover.speed[rover] * slope);
}

export function takeOff(site: RoverSite, rover: number): void {
  const { Transform, Airborne, Rover } = site.components;
  Rover.vy[rover] = liftOf(site, rover);
  Rover.freeX[rover] = Transform.x[rover];
  Rover.freeZ[rover] = Transform.z[rover];
  Airborne.on[rover] = 1;
  Airborne.seconds[rover] = 0;
  site.emit({ type: "hop", entity: rover, x: Transform.x[rover], z: Transform.z[rover] });
}

/** One step of a hop's exact parabola, after the move across the ground. It ends in a landing if it ends below. */
export function flyRover(site: RoverSite, rover: number, dt: number): void {
  const { Transform, Airborne, Rover, RoverStats } = site.components;
  const fall = RoverStats.gravity[rover] * dt;
  Transform.y[rover] += (Rover.vy[rover] - fall / 2) * dt;
  Rover.vy[rover] -= fall;
  Airborne.seconds[rover] += dt;
  if (Transform.y[rover] <= site.terrain.heightAt(Transform.x[rover], Transform.z[rover])) land(site, rover);
}

/** In a hop, remembers the place below if there is room there for the hull. */
export function noteFreeSpot(site: RoverSite, rover: number): void {
  const { Transform, Rover } = site.components;
  if (boulderUnder(site, rover) !== NOTHING) return;
  Rover.freeX[rover] = Transform.x[rover];
  Rover.freeZ[rover] = Transform.z[rover];
}

function land(site: RoverSite, rover: number): void {
  const { Transform, Airborne, Rover } = site.components;
  if (!pushClear(site, rover)) {
    Transform.x[rover] = Rover.freeX[rover];
    Transform.z[rover] = Rover.freeZ[rover];
    Rover.speed[rover] = 0;
  }
  Airborne.on[rover] = 0;
  Rover.vy[rover] = 0;
  standRover(site, rover);
  site.leg.length = 0;
  const object = travel(site, rover);
  const crater = object !== NOTHING && site.route.kind[object] === "crater";
  site.emit({ type: "land", entity: rover, x: Transform.x[rover], z: Transform.z[rover], crater });
  if (crater) stallRover(site, rover, object);
}
