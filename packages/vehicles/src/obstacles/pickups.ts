// Cans and pads, which every vehicle meets in the same way.
import { type BodySite, spanStep } from "./body.ts";
import type { ObstacleEvent } from "./events.ts";
import { entryDistance, type Leg, riseAlong } from "./leg.ts";
import { findNear, type Surroundings, type Thing } from "./near.ts";
import { beginsTouch, keyOf, type Touch } from "./touch.ts";
import { NONE } from "./tree.ts";

export type CanEvent = Extract<ObstacleEvent, { type: "can" }>;

/**
 * Takes the cans that the leg comes within `reach` of, and returns their events in the order met.
 * It takes either listed cans or entities, since those may move, and so need a leg that is the whole step.
 */
export function takeCans(
  around: Surroundings,
  vehicle: number,
  reach: number,
  listed: boolean,
): CanEvent[] | undefined {
  let taken: { entry: number; event: CanEvent }[] | undefined;
  for (let i = 0; i < around.count; i++) {
    const can = around.near[i];
    if (can.kind !== "can" || listed !== (can.entity === NONE)) continue;
    const entry = entryTo(around.leg, can, reach + can.radius, can.y);
    if (entry > around.leg.length) continue;
    const { id, entity, x, z } = can;
    if (around.obstacles && entity !== NONE) around.obstacles.components.Obstacle.taken[entity] = 1;
    taken ??= [];
    taken.push({
      entry,
      event: { type: "can", entity: vehicle, id, ...(entity !== NONE && { other: entity }), x, z },
    });
  }
  return taken?.sort(inOrderMet).map(eventOf);
}

type Taken = { entry: number; event: CanEvent };
const inOrderMet = (a: Taken, b: Taken): number => a.entry - b.entry || a.event.id - b.event.id;
const eventOf = ({ event }: Taken): CanEvent => event;

/** Raises a vehicle's forward and upward speeds to a pad's (m/s). A 0 leaves that one alone. */
export type Boost<S> = (site: S, vehicle: number, speed: number, lift: number) => void;

/** Takes the cans along the body's whole step. Given `boost`, as a grounded vehicle is, it crosses the pads too. */
export function collect<S extends BodySite>(site: S, touch: Touch, reach: number, boost?: Boost<S>): void {
  const { around } = site;
  spanStep(around);
  around.leg.reach = reach;
  findNear(around);
  const cans = takeCans(around, around.body.entity, reach, false);
  if (boost) crossPads(site, around.body.entity, touch, boost);
  if (cans) for (const event of cans) site.emit?.(event);
}

function crossPads<S extends BodySite>(site: S, vehicle: number, touch: Touch, boost: Boost<S>): void {
  const { obstacles, near, leg, count, body } = site.around;
  for (let i = 0; obstacles && i < count; i++) {
    const pad = near[i];
    if (pad.kind !== "pad") continue;
    const entry = entryTo(leg, pad, pad.radius, Number.NaN);
    if (entry > leg.length || Math.abs(leg.y + riseAlong(leg, entry) - pad.y) > pad.height) continue;
    if (beginsTouch(touch, vehicle, keyOf(pad.entity), body.now))
      site.emit?.({ type: "pad", entity: vehicle, other: pad.entity, x: pad.x, z: pad.z });
    const { speed, lift } = obstacles.components.Obstacle;
    boost(site, vehicle, speed[pad.entity], lift[pad.entity]);
  }
}

/** How far along the leg it comes within `radius` of a thing: of a sphere at `y`, or at any height if that is NaN. */
function entryTo(leg: Leg, thing: Thing, radius: number, y: number): number {
  const { moveX: carryX, moveZ: carryZ } = thing;
  const dx = thing.x - carryX - leg.x;
  const dz = thing.z - carryZ - leg.z;
  const hangs = !Number.isNaN(y);
  if (!hangs && carryX === 0 && carryZ === 0)
    return entryDistance(dx * leg.dirX + dz * leg.dirZ, dx * leg.dirZ - dz * leg.dirX, radius);
  const dy = hangs ? y - leg.y : 0;
  const outside = dx * dx + dy * dy + dz * dz - radius * radius;
  if (outside <= 0) return 0;
  const moveX = leg.dirX * leg.length - carryX;
  const moveY = hangs ? riseAlong(leg, leg.length) : 0;
  const moveZ = leg.dirZ * leg.length - carryZ;
  const closing = dx * moveX + dy * moveY + dz * moveZ;
  const squared = moveX * moveX + moveY * moveY + moveZ * moveZ;
  const share = outside / (closing + Math.sqrt(closing * closing - outside * squared));
  return share >= 0 && share <= 1 ? share * leg.length : Infinity;
}
