// What one straight leg meets, tested along its whole length.
import { topOf } from "../obstacles/body.ts";
import { SKIN } from "../obstacles/contact.ts";
import { entryDistance, riseAlong } from "../obstacles/leg.ts";
import { findNear, isSolid, type Thing } from "../obstacles/near.ts";
import { takeCans } from "../obstacles/pickups.ts";
import { NONE } from "../obstacles/tree.ts";
import { markMet, type RoverSite, roverHasMet } from "./site.ts";

/** A move that closes on a boulder at less than this angle is along its side (rad). */
const TANGENT = 1e-9;

/**
 * Cuts the leg short at the first crater or solid, and takes the route's cans up to there. A flight meets no crater,
 * and only the solids that it is not above.
 *
 * @returns what cut it short. The next search writes over it.
 */
export function meetObjects(site: RoverSite, rover: number): Thing | undefined {
  findNear(site.around);
  const hasCans = dropMet(site, rover);
  const obstacle = stopAtObstacle(site, rover);
  if (hasCans) takeRouteCans(site, rover);
  return obstacle;
}

/** Stops a rover, and spends the crater. */
export function stallRover(site: RoverSite, rover: number, crater: Thing): void {
  const { Rover, RoverStats } = site.components;
  const seconds = RoverStats.craterStallSeconds[rover];
  if (crater.id === NONE) Rover.inCrater[rover] = 1;
  else markMet(site, rover, crater.id);
  Rover.speed[rover] = Rover.skid[rover] = 0;
  Rover.stalledFor[rover] = seconds;
  site.emit({ type: "stall", entity: rover, seconds });
}

/** Whether the leg starts within a crater, or on its rim. */
export function startsIn({ leg }: RoverSite, crater: Thing): boolean {
  const dx = crater.x - leg.x;
  const dz = crater.z - leg.z;
  return Math.sqrt(dx * dx + dz * dz) <= crater.radius + SKIN;
}

/** Takes the route's spent cans and craters out of what is near. Returns whether any of its cans are left. */
function dropMet(site: RoverSite, rover: number): boolean {
  const { around } = site;
  const { near } = around;
  let kept = 0;
  let hasCans = false;
  for (let i = 0; i < around.count; i++) {
    const thing = near[i];
    if (thing.id !== NONE && thing.kind !== "boulder" && roverHasMet(site, rover, thing.id)) continue;
    hasCans ||= thing.id !== NONE && thing.kind === "can";
    near[i] = near[kept];
    near[kept++] = thing;
  }
  around.count = kept;
  return hasCans;
}

function stopAtObstacle(site: RoverSite, rover: number): Thing | undefined {
  const { around, leg } = site;
  const { Airborne, Rover, RoverStats } = site.components;
  const isFlying = Airborne.on[rover] === 1;
  let first: Thing | undefined;
  for (let i = 0; i < around.count; i++) {
    const thing = around.near[i];
    const solid = isSolid(thing);
    if (!solid && (isFlying || thing.kind !== "crater")) continue;
    if (!solid && thing.id === NONE && Rover.inCrater[rover] === 1 && startsIn(site, thing)) continue;
    const radius = thing.radius + (solid ? RoverStats.bodyRadius[rover] + SKIN : 0);
    const dx = thing.x - leg.x;
    const dz = thing.z - leg.z;
    const along = dx * leg.dirX + dz * leg.dirZ;
    const aside = Math.abs(dx * leg.dirZ - dz * leg.dirX);
    if (solid && (along <= TANGENT * radius || aside >= radius - SKIN / 2)) continue;
    const entry = entryDistance(along, aside, radius);
    if (entry > leg.length) continue;
    // One that is already within the outline has come from above.
    if (
      isFlying &&
      (Math.sqrt(dx * dx + dz * dz) < radius - SKIN || leg.y + riseAlong(leg, entry) >= topOf(around, thing))
    )
      continue;
    leg.length = entry;
    first = thing;
  }
  return first;
}

function takeRouteCans(site: RoverSite, rover: number): void {
  const { components, terrain, around, leg } = site;
  if (components.Airborne.on[rover] === 0) {
    leg.y = terrain.heightAt(leg.x, leg.z);
    leg.rise = terrain.heightAt(leg.x + leg.dirX * leg.length, leg.z + leg.dirZ * leg.length) - leg.y;
    leg.span = leg.length;
  }
  const events = takeCans(around, rover, components.RoverStats.pickupRadius[rover], true);
  if (!events) return;
  for (const event of events) {
    markMet(site, rover, event.id);
    site.emit(event);
  }
}
