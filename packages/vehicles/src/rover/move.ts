import { clamp, hypot, larger } from "../maths.ts";
import { isDeepInDisc, isLegClear } from "./clearance.ts";
import { isLevelMove, mayHaveCliffs, stopAtCliff } from "./cliffs.ts";
import { riseAlong } from "./leg.ts";
import { meetObjects, NOTHING, SKIN, stallRover } from "./meet.ts";
import { type RoverSite, sideOf } from "./site.ts";

/** After this many contacts in one step the rover is in a corner, and the rest of the move is dropped. */
const MOST_LEGS = 4;

export function moveRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  for (let i = 0; i < rovers.length; i++) moveRover(site, rovers[i], dt);
}

/** Moves a rover along its heading. Most steps end inside the rim and its clear disc, and those need no sweep. */
function moveRover(site: RoverSite, rover: number, dt: number): void {
  const { components, route } = site;
  const { Transform, Rover, RoverStats } = components;
  Rover.scrape[rover] = 0;
  if (Rover.stalledFor[rover] > 0) {
    waitInCrater(site, rover, dt);
    return;
  }
  const length = Rover.speed[rover] * dt;
  const x = Transform.x[rover] + Rover.forwardX[rover] * length;
  const z = Transform.z[rover] + Rover.forwardZ[rover] * length;
  const side = route.halfWidth - RoverStats.bodyRadius[rover];
  const inBounds = Math.abs(x) < side && z > route.minZ && z < route.maxZ;
  const isClear = inBounds && isDeepInDisc(Rover, rover, x, z, Math.abs(length));
  if (isClear && (!mayHaveCliffs(site, rover) || isLevelMove(site, rover, x, z, Math.abs(length)))) {
    Transform.x[rover] = x;
    Transform.z[rover] = z;
    Rover.groundSpeed[rover] = Rover.speed[rover];
  } else sweepAndMeasure(site, rover, dt);
}

function sweepAndMeasure(site: RoverSite, rover: number, dt: number): void {
  const { Transform, Rover } = site.components;
  const x = Transform.x[rover];
  const z = Transform.z[rover];
  sweep(site, rover, dt);
  const speed = hypot(Transform.x[rover] - x, Transform.z[rover] - z) / dt;
  Rover.groundSpeed[rover] = Rover.speed[rover] < 0 ? 0 - speed : speed;
}

/** Counts down to the nearest step, so that rounding never adds one. */
function waitInCrater({ components: { Rover } }: RoverSite, rover: number, dt: number): void {
  Rover.groundSpeed[rover] = 0;
  Rover.stalledFor[rover] = Rover.stalledFor[rover] < 1.5 * dt ? 0 : Rover.stalledFor[rover] - dt;
}

/**
 * At a boulder, a cliff or the rim it goes on with the tangential part of the move.
 * Every leg is swept, so nothing is ever entered, and the way back out is always open.
 */
function sweep(site: RoverSite, rover: number, dt: number): void {
  const { components, route, leg } = site;
  const { Transform, Rover } = components;
  const way = Rover.speed[rover] < 0 ? -1 : 1;
  const wishX = way * Rover.forwardX[rover];
  const wishZ = way * Rover.forwardZ[rover];
  let left = way * Rover.speed[rover] * dt;
  let kept = 1;
  leg.y = Transform.y[rover];
  leg.rise = (Rover.vy[rover] - 0.5 * components.RoverStats.gravity[rover] * dt) * dt;
  leg.dirX = wishX;
  leg.dirZ = wishZ;
  for (let legs = 0; legs < MOST_LEGS; legs++) {
    leg.length = left * kept;
    const object = travel(site, rover);
    if (object !== NOTHING && route.kind[object] === "crater") {
      stallRover(site, rover, object);
      return;
    }
    if (object !== NOTHING) {
      leg.normalX = Transform.x[rover] - route.x[object];
      leg.normalZ = Transform.z[rover] - route.z[object];
    }
    if (leg.normalX === 0 && leg.normalZ === 0) return;
    const size = Math.sqrt(leg.normalX * leg.normalX + leg.normalZ * leg.normalZ);
    const risen = riseAlong(leg, leg.length);
    leg.y += risen;
    leg.rise -= risen;
    left -= leg.length / kept;
    const tangent = (wishX * leg.normalZ - wishZ * leg.normalX) / size;
    kept = Math.abs(tangent);
    Rover.scrape[rover] = Math.max(Rover.scrape[rover], 1 - kept);
    // Sliding along one thing has led into another, which the rover itself is heading away from: a corner.
    if (kept === 0 || wishX * leg.normalX + wishZ * leg.normalZ > 0) return;
    leg.dirX = (Math.sign(tangent) * leg.normalZ) / size;
    leg.dirZ = (-Math.sign(tangent) * leg.normalX) / size;
  }
}

/** Takes the rover to the end of the leg, or to the first thing in the way. Returns that, if it is an object. */
export function travel(site: RoverSite, rover: number): number {
  const { components, route, leg } = site;
  const { Transform, RoverStats } = components;
  const side = sideOf(site, rover);
  leg.x = Transform.x[rover];
  leg.z = Transform.z[rover];
  leg.reach = larger(RoverStats.pickupRadius[rover], RoverStats.bodyRadius[rover] + SKIN);
  leg.span = leg.length;
  leg.normalX = 0;
  leg.normalZ = 0;
  const roomX = side - Math.sign(leg.dirX) * leg.x;
  if (leg.length * Math.abs(leg.dirX) > roomX) {
    leg.length = leg.dirX === 0 ? leg.length : Math.max(0, roomX) / Math.abs(leg.dirX);
    leg.normalX = -Math.sign(leg.dirX);
  }
  const roomZ = larger(leg.dirZ > 0 ? route.maxZ - leg.z : leg.z - route.minZ, 0);
  if (leg.length * Math.abs(leg.dirZ) > roomZ) {
    leg.length = roomZ / Math.abs(leg.dirZ);
    leg.normalX = 0;
    leg.normalZ = -Math.sign(leg.dirZ);
  }
  if (mayHaveCliffs(site, rover)) stopAtCliff(site, rover);
  const object = isLegClear(site, rover) ? NOTHING : meetObjects(site, rover);
  Transform.x[rover] = clamp(leg.x + leg.dirX * leg.length, -side, side);
  Transform.z[rover] = leg.z + leg.dirZ * leg.length;
  return object;
}
