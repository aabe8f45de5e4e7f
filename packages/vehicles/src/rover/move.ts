import { approach, hypot } from "../maths.ts";
import { riseAlong } from "../obstacles/leg.ts";
import { reportBump } from "./bump.ts";
import { isDeepInDisc } from "./clearance.ts";
import { isLevelMove, mayHaveCliffs } from "./cliffs.ts";
import { stallRover } from "./meet.ts";
import type { RoverSite } from "./site.ts";
import { travel } from "./travel.ts";

/** After this many contacts in one step the rover is in a corner, and the rest of the move is dropped. */
const MOST_LEGS = 4;

/** Moves a rover along its heading. Most steps end inside the rim and its clear disc, and those need no sweep. */
export function moveRover(site: RoverSite, rover: number, dt: number): void {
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
  const isClear = inBounds && Rover.skid[rover] === 0 && isDeepInDisc(Rover, rover, x, z, Math.abs(length));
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
  const { components, leg } = site;
  const { Transform, Rover } = components;
  aimAlongVelocity(site, rover, dt);
  const wishX = leg.dirX;
  const wishZ = leg.dirZ;
  let left = leg.length;
  let kept = 1;
  leg.y = Transform.y[rover];
  leg.rise = riseIn(site, rover, dt);
  for (let legs = 0; legs < MOST_LEGS; legs++) {
    leg.length = left * kept;
    const object = travel(site, rover);
    if (object?.kind === "crater") {
      stallRover(site, rover, object);
      return;
    }
    if (object) {
      leg.normalX = Transform.x[rover] - object.x;
      leg.normalZ = Transform.z[rover] - object.z;
    }
    if (leg.normalX === 0 && leg.normalZ === 0) return;
    reportBump(site, rover, object, dt);
    const size = Math.sqrt(leg.normalX * leg.normalX + leg.normalZ * leg.normalZ);
    const risen = riseAlong(leg, leg.length);
    leg.y += risen;
    leg.rise -= risen;
    left -= leg.length / kept;
    // No motor keeps a skid going, so it loses the part that was into the obstacle.
    const across = (Rover.forwardZ[rover] * leg.normalX - Rover.forwardX[rover] * leg.normalZ) / size;
    if (Rover.skid[rover] * across < 0) Rover.skid[rover] *= 1 - across * across;
    const tangent = (wishX * leg.normalZ - wishZ * leg.normalX) / size;
    kept = Math.abs(tangent);
    Rover.scrape[rover] = Math.max(Rover.scrape[rover], 1 - kept);
    // Sliding along one thing has led into another, which the rover itself is heading away from: a corner.
    if (kept === 0 || wishX * leg.normalX + wishZ * leg.normalZ > 0) return;
    leg.dirX = (Math.sign(tangent) * leg.normalZ) / size;
    leg.dirZ = (-Math.sign(tangent) * leg.normalX) / size;
  }
}

/** Gives the leg the direction and the length of a rover's step. */
function aimAlongVelocity({ components, leg }: RoverSite, rover: number, dt: number): void {
  const { Airborne, Rover, RoverStats } = components;
  if (Airborne.on[rover] === 0)
    Rover.skid[rover] = approach(Rover.skid[rover], 0, RoverStats.brake[rover] * dt);
  const speed = Rover.speed[rover];
  const skid = Rover.skid[rover];
  const whole = skid === 0 ? Math.abs(speed) : hypot(speed, skid);
  const ahead = whole > 0 ? speed / whole : 1;
  const right = whole > 0 ? skid / whole : 0;
  leg.dirX = ahead * Rover.forwardX[rover] + right * Rover.forwardZ[rover];
  leg.dirZ = ahead * Rover.forwardZ[rover] - right * Rover.forwardX[rover];
  leg.length = whole * dt;
}

/** The height that a flying rover will gain in this step (m). */
export function riseIn({ components: { Rover, RoverStats } }: RoverSite, rover: number, dt: number): number {
  return (Rover.vy[rover] - 0.5 * RoverStats.gravity[rover] * dt) * dt;
}
