// Finding room for a hull that arrives from above: by landing, or by being placed.

import { clamp, hypot } from "../maths.ts";
import { SKIN } from "../obstacles/contact.ts";
import { findNear, isSolid, type Thing } from "../obstacles/near.ts";
import { isLegClear } from "./clearance.ts";
import { CLIFF_SPAN } from "./cliffs.ts";
import { type RoverSite, sideOf } from "./site.ts";

type Spot = Record<"x" | "z", number>;

/** A spot that takes more pushes than this to reach is not near. */
const MOST_PUSHES = 6;

/** The solid that the hull is deepest inside, seen from above. The next search writes over it. */
export function boulderUnder(site: RoverSite, rover: number): Thing | undefined {
  const { components, around, leg } = site;
  const { Transform, RoverStats } = components;
  leg.x = Transform.x[rover];
  leg.z = Transform.z[rover];
  leg.length = 0;
  leg.reach = Math.max(RoverStats.pickupRadius[rover], RoverStats.bodyRadius[rover] + SKIN);
  if (isLegClear(site, rover)) return undefined;
  findNear(around);
  let deepest: Thing | undefined;
  let most = 0;
  for (let i = around.count - 1; i >= 0; i--) {
    const object = around.near[i];
    if (!isSolid(object)) continue;
    const dx = object.x - leg.x;
    const dz = object.z - leg.z;
    const distance = Math.sqrt(dx * dx + dz * dz);
    const depth = object.radius + RoverStats.bodyRadius[rover] + SKIN / 4 - distance;
    if (depth <= most) continue;
    most = depth;
    deepest = object;
  }
  return deepest;
}

/**
 * Moves the hull out of boulders, and within the rim: along their radii, or else to the nearer side if that
 * would gain ground. Returns whether it found room.
 */
export function findRoom(site: RoverSite, rover: number): boolean {
  const { Transform, Rover } = site.components;
  const side = sideOf(site, rover);
  const from = { x: clamp(Transform.x[rover], -side, side), z: Transform.z[rover] };
  moveTo(site, rover, from);
  const found = pushClear(site, rover);
  if (isFairMove(site, rover, from)) return found;

  let nearest = { ...from, distance: Infinity };
  const [rightX, rightZ] = [Rover.forwardZ[rover], -Rover.forwardX[rover]];
  for (const way of [1, -1]) {
    // Across the route, and across the heading. One or the other gains nothing on each side.
    for (const [dirX, dirZ] of [
      [way, 0],
      [way * rightX, way * rightZ],
    ]) {
      moveTo(site, rover, from);
      const distance = stepClear(site, rover, dirX, dirZ);
      if (distance < nearest.distance && isFairMove(site, rover, from))
        nearest = { x: Transform.x[rover], z: Transform.z[rover], distance };
    }
  }
  moveTo(site, rover, nearest);
  return nearest.distance < Infinity;
}

/** Whether coming from `from` has gained no ground, up the route or the way the rover is going, and passed no cliff. */
function isFairMove({ components, terrain }: RoverSite, rover: number, from: Spot): boolean {
  const { Transform, Rover, RoverStats } = components;
  const [x, z] = [Transform.x[rover], Transform.z[rover]];
  const [dx, dz] = [x - from.x, z - from.z];
  const onward =
    (dx * Rover.forwardX[rover] + dz * Rover.forwardZ[rover]) * (Rover.speed[rover] < 0 ? -1 : 1);
  const rise = terrain.heightAt(x, z) - terrain.heightAt(from.x, from.z);
  return (
    Math.max(dz, onward) <= RoverStats.landingGain[rover] + SKIN &&
    Math.abs(rise) <= RoverStats.cliffGrade[rover] * Math.max(CLIFF_SPAN, hypot(dx, dz))
  );
}

/** Moves the hull in one direction until it has room. Returns how far, or Infinity if there is none near. */
function stepClear(site: RoverSite, rover: number, dirX: number, dirZ: number): number {
  const { components, route } = site;
  const { Transform, RoverStats } = components;
  let distance = 0;
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    const [x, z] = [Transform.x[rover], Transform.z[rover]];
    if (Math.abs(x) > sideOf(site, rover) || z < route.minZ || z > route.maxZ) break;
    const boulder = boulderUnder(site, rover);
    if (!boulder) return distance;
    const radius = boulder.radius + RoverStats.bodyRadius[rover] + SKIN;
    const [dx, dz] = [boulder.x - x, boulder.z - z];
    const aside = dx * dirZ - dz * dirX;
    const exit = dx * dirX + dz * dirZ + Math.sqrt((radius - aside) * (radius + aside));
    moveTo(site, rover, { x: x + exit * dirX, z: z + exit * dirZ });
    distance += exit;
  }
  return Infinity;
}

function moveTo({ components: { Transform } }: RoverSite, rover: number, { x, z }: Spot): void {
  Transform.x[rover] = x;
  Transform.z[rover] = z;
}

/** Pushes the hull out of boulders along their radii, within the rim. Returns whether it found room. */
function pushClear(site: RoverSite, rover: number): boolean {
  const { components, route } = site;
  const { Transform, Rover, RoverStats } = components;
  const side = sideOf(site, rover);
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    const boulder = boulderUnder(site, rover);
    if (!boulder) return true;
    const radius = boulder.radius + RoverStats.bodyRadius[rover] + SKIN;
    const dx = Transform.x[rover] - boulder.x;
    const dz = Transform.z[rover] - boulder.z;
    const distance = hypot(dx, dz);
    // From the very centre, the way out is the way that it came.
    const [outX, outZ] =
      distance > 0 ? [dx / distance, dz / distance] : [-Rover.forwardX[rover], -Rover.forwardZ[rover]];
    Transform.x[rover] = clamp(boulder.x + radius * outX, -side, side);
    Transform.z[rover] = clamp(boulder.z + radius * outZ, route.minZ, route.maxZ);
  }
  return !boulderUnder(site, rover);
}

/** Moves the hull toward -z until it has room. It passes each boulder once, so it always gets there. */
export function backClear(site: RoverSite, rover: number): void {
  const { Transform, RoverStats } = site.components;
  for (let boulder = boulderUnder(site, rover); boulder; boulder = boulderUnder(site, rover)) {
    const radius = boulder.radius + RoverStats.bodyRadius[rover] + SKIN;
    const dx = Transform.x[rover] - boulder.x;
    Transform.z[rover] = boulder.z - Math.sqrt((radius - dx) * (radius + dx));
  }
}
