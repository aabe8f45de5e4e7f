// What one straight leg meets, tested along its whole length.
import { riseAlong } from "./leg.ts";
import { markMet, type RoverSite, roverHasMet } from "./site.ts";
import { gather } from "./tree.ts";

/** The hull stops this far from a boulder, so that rounding never leaves it inside (m). */
export const SKIN = 1e-6;
/** A move that closes on a boulder at less than this angle is along its side (rad). */
const TANGENT = 1e-9;

export const NOTHING = -1;

/**
 * Cuts the leg short at the first crater or boulder, and takes the cans up to there. A hop meets no crater, and
 * only the boulders that it is not above.
 *
 * @returns the object that cut it short, or `NOTHING`.
 */
export function meetObjects(site: RoverSite, rover: number): number {
  const count = gather(site.route.tree, site.leg);
  const obstacle = stopAtObstacle(site, rover, count);
  takeCans(site, rover, count);
  return obstacle;
}

/** Stops a rover, and spends the crater. */
export function stallRover(site: RoverSite, rover: number, crater: number): void {
  const { Rover, RoverStats } = site.components;
  const seconds = RoverStats.craterStallSeconds[rover];
  markMet(site, rover, crater);
  Rover.speed[rover] = 0;
  Rover.stalledFor[rover] = seconds;
  site.emit({ type: "stall", entity: rover, seconds });
}

function stopAtObstacle(site: RoverSite, rover: number, count: number): number {
  const { route, leg } = site;
  const flying = site.components.Airborne.on[rover] === 1;
  let first = NOTHING;
  for (let i = 0; i < count; i++) {
    const object = route.tree.found[i];
    const isBoulder = route.kind[object] === "boulder";
    if (flying && route.height[object] === 0) continue;
    if (!isBoulder && (route.kind[object] === "can" || roverHasMet(site, rover, object))) continue;
    const radius =
      route.radius[object] + (isBoulder ? site.components.RoverStats.bodyRadius[rover] + SKIN : 0);
    const dx = route.x[object] - leg.x;
    const dz = route.z[object] - leg.z;
    const along = dx * leg.dirX + dz * leg.dirZ;
    const aside = Math.abs(dx * leg.dirZ - dz * leg.dirX);
    if (isBoulder && (along <= TANGENT * radius || aside >= radius - SKIN / 2)) continue;
    const entry = entryDistance(along, aside, radius);
    if (entry > leg.length) continue;
    if (flying) {
      const top = site.terrain.heightAt(route.x[object], route.z[object]) + route.height[object];
      const isOver = dx * dx + dz * dz < (radius - SKIN) * (radius - SKIN);
      if (isOver || leg.y + riseAlong(leg, entry) >= top) continue;
    }
    leg.length = entry;
    first = object;
  }
  return first;
}

function takeCans(site: RoverSite, rover: number, count: number): void {
  const { route, leg } = site;
  const radius = site.components.RoverStats.pickupRadius[rover];
  let taken: { id: number; entry: number }[] | undefined;
  for (let i = 0; i < count; i++) {
    const id = route.tree.found[i];
    if (route.kind[id] !== "can" || roverHasMet(site, rover, id)) continue;
    const dx = route.x[id] - leg.x;
    const dz = route.z[id] - leg.z;
    const entry = Number.isNaN(route.y[id])
      ? entryDistance(dx * leg.dirX + dz * leg.dirZ, dx * leg.dirZ - dz * leg.dirX, radius)
      : entryToSphere(site, rover, id);
    if (entry > leg.length) continue;
    taken ??= [];
    taken.push({ id, entry });
  }
  if (!taken) return;
  for (const { id } of taken.sort(inOrderMet)) {
    markMet(site, rover, id);
    site.emit({ type: "can", entity: rover, id, x: route.x[id], z: route.z[id] });
  }
}

/** How far along the leg the rover comes within reach of a can that hangs. */
function entryToSphere({ components, route, terrain, leg }: RoverSite, rover: number, can: number): number {
  const flying = components.Airborne.on[rover] === 1;
  const [moveX, moveZ] = [leg.dirX * leg.length, leg.dirZ * leg.length];
  const y = flying ? leg.y : terrain.heightAt(leg.x, leg.z);
  const moveY = flying ? riseAlong(leg, leg.length) : terrain.heightAt(leg.x + moveX, leg.z + moveZ) - y;
  const [dx, dy, dz] = [route.x[can] - leg.x, route.y[can] - y, route.z[can] - leg.z];
  const radius = components.RoverStats.pickupRadius[rover];
  const outside = dx * dx + dy * dy + dz * dz - radius * radius;
  if (outside <= 0) return 0;
  const closing = dx * moveX + dy * moveY + dz * moveZ;
  const share =
    outside / (closing + Math.sqrt(closing * closing - outside * (leg.length * leg.length + moveY * moveY)));
  return share >= 0 && share <= 1 ? share * leg.length : Infinity;
}

function inOrderMet(a: { id: number; entry: number }, b: { id: number; entry: number }): number {
  return a.entry - b.entry || a.id - b.id;
}

/** How far a ray runs before it is within a circle whose centre is `along` it and `aside` from it. */
function entryDistance(along: number, aside: number, radius: number): number {
  const halfChord = Math.sqrt((radius - aside) * (radius + aside));
  // A ray that misses has a half chord of NaN, and fails this too.
  return along + halfChord >= 0 ? Math.max(0, along - halfChord) : Infinity;
}
