// One body's step among solids that may move. Every part of it is swept, and it never ends inside one.
import { clamp } from "../maths.ts";
import { type BodySite, spanStep, topOf } from "./body.ts";
import { SKIN, touches } from "./contact.ts";
import { bumpEvent, type Vector } from "./events.ts";
import { aimLeg } from "./leg.ts";
import { causeOf, findNear, isSolid, type Surroundings, type Thing } from "./near.ts";
import { beginsTouch, isTouching, keyOf, type Touch } from "./touch.ts";

/** After this many contacts in one step the body is in a corner, and the rest of its move is dropped. */
const MOST_CONTACTS = 4;

export const FREE = 0;
export const AGAINST = 1;
export const ON_TOP = 2;

/** Takes the body from its start toward its place, along whatever it meets. Returns how that left it. */
export function slideBody(site: BodySite, touch: Touch, dt: number): number {
  const { around } = site;
  const { leg, body, contact } = around;
  spanStep(around);
  const highest = Math.max(leg.y, body.y);
  leg.reach = body.radius + Math.abs(body.axisX) + Math.abs(body.axisZ);
  let left = dt;
  let contacts = 0;
  let pushX = 1;
  let pushZ = 0;
  for (; contacts < MOST_CONTACTS; contacts++) {
    const solid = firstSolid(around, left, dt);
    if (!solid) break;
    meets(around, solid, left, dt);
    const { normalX, normalZ, when, startDepth, depth } = contact;
    pushX = normalX;
    pushZ = normalZ;
    leg.x += ((body.x - leg.x) * when) / left + (startDepth + SKIN) * normalX;
    leg.y += (leg.rise * when) / left;
    leg.z += ((body.z - leg.z) * when) / left + (startDepth + SKIN) * normalZ;
    body.x += (Math.max(depth, startDepth) + SKIN) * normalX;
    body.z += (Math.max(depth, startDepth) + SKIN) * normalZ;
    aimLeg(leg, body.x, body.y, body.z);
    left = Math.max(left - when, SKIN * dt);
    rebound(site, touch, solid, left, dt);
  }
  if (contacts === MOST_CONTACTS) {
    body.x = leg.x;
    body.z = leg.z;
  }
  if (contacts === 0 && around.count === 0) return FREE;
  return settle(site, touch, highest, pushX, pushZ) || (contacts > 0 ? AGAINST : FREE);
}

function firstSolid(around: Surroundings, left: number, dt: number): Thing | undefined {
  findNear(around);
  let first: Thing | undefined;
  let soonest = Infinity;
  for (let i = 0; i < around.count; i++) {
    const thing = around.near[i];
    if (!(isSolid(thing) && meets(around, thing, left, dt) && around.contact.when < soonest)) continue;
    soonest = around.contact.when;
    first = thing;
  }
  return first;
}

/** Whether the leg, which is the last `left` of the step, meets a solid's side. */
function meets(around: Surroundings, solid: Thing, left: number, dt: number): boolean {
  const { leg, body, contact } = around;
  contact.gapX = body.x - solid.x;
  contact.gapZ = body.z - solid.z;
  contact.vx = (body.x - leg.x) / left - solid.moveX / dt;
  contact.vz = (body.z - leg.z) / left - solid.moveZ / dt;
  contact.radius = solid.radius + body.radius;
  if (body.isOnRails) {
    if (Math.abs(contact.gapZ) >= contact.radius) return false;
    contact.radius = Math.sqrt(contact.radius * contact.radius - contact.gapZ * contact.gapZ);
    contact.gapZ = contact.vz = 0;
  }
  // The point of the capsule's axis that was nearest as the leg began leaves two circles to test.
  const squared = body.axisX * body.axisX + body.axisZ * body.axisZ;
  const toward =
    (contact.gapX - contact.vx * left) * body.axisX + (contact.gapZ - contact.vz * left) * body.axisZ;
  const along = squared > 0 ? clamp(toward / squared, -1, 1) : 0;
  contact.gapX -= along * body.axisX;
  contact.gapZ -= along * body.axisZ;
  if (!touches(contact, left)) return false;
  // One that is already within the outline leaves by the shorter way, so a top that rises lifts it.
  const underside = leg.y + (leg.rise * contact.when) / left - body.below;
  return topOf(around, solid) - underside > contact.startDepth + SKIN;
}

/** Takes the body's speed into a solid's side from it. */
function rebound(site: BodySite, touch: Touch, solid: Thing, left: number, dt: number): void {
  const { leg, body, contact } = site.around;
  const { normalX, normalZ } = contact;
  const closing = Math.max(
    0,
    (solid.moveX / dt - body.vx) * normalX + (solid.moveZ / dt - body.vz) * normalZ,
  );
  body.vx += (1 + body.bounce) * closing * normalX;
  body.vz += (1 + body.bounce) * closing * normalZ;
  if (!isNews(site.around, touch, solid, closing)) return;
  const x = solid.x - (solid.moveX * left) / dt + solid.radius * normalX;
  const z = body.isOnRails ? body.z : solid.z - (solid.moveZ * left) / dt + solid.radius * normalZ;
  report(site, solid, { x, y: leg.y, z }, { x: normalX, y: 0, z: normalZ }, closing);
}

function isNews({ body }: Surroundings, touch: Touch, solid: Thing, closing: number): boolean {
  const key = keyOf(solid.entity, solid.id);
  const counts = closing >= body.leastBump || isTouching(touch, body.entity, key, body.now);
  return counts && beginsTouch(touch, body.entity, key, body.now);
}

function report(site: BodySite, solid: Thing, at: Vector, normal: Vector, speed: number): void {
  site.emit?.(bumpEvent(site.around.body.entity, causeOf(solid), at, normal, speed));
}

/** A body that is still in a solid rests on its top, if it came from above, or else is squeezed out to one side. */
function settle(site: BodySite, touch: Touch, highest: number, pushX: number, pushZ: number): number {
  const { around } = site;
  const { leg, body } = around;
  leg.dirX = body.isOnRails ? pushX : pushZ;
  leg.dirZ = body.isOnRails ? 0 : -pushX;
  leg.length = 0;
  let outcome = FREE;
  // Each turn lifts it onto a solid or takes it past one, so there is an end to them.
  for (let solid = solidRound(around); solid; solid = solidRound(around)) {
    const [dx, dz, radius] = [solid.x - body.x, solid.z - body.z, solid.radius + body.radius];
    const top = topOf(around, solid);
    if (top - (highest - body.below) <= radius - Math.sqrt(dx * dx + dz * dz) + SKIN) {
      if (isNews(around, touch, solid, Math.max(0, -body.vy)))
        report(site, solid, { x: body.x, y: top, z: body.z }, { x: 0, y: 1, z: 0 }, Math.max(0, -body.vy));
      body.y = top + body.below + SKIN;
      body.vy = Math.max(0, body.vy);
      outcome = ON_TOP;
      continue;
    }
    const aside = dx * leg.dirZ - dz * leg.dirX;
    const exit = dx * leg.dirX + dz * leg.dirZ + Math.sqrt(Math.abs(radius * radius - aside * aside)) + SKIN;
    body.x += exit * leg.dirX;
    body.z += exit * leg.dirZ;
    outcome ||= AGAINST;
  }
  return outcome;
}

function solidRound(around: Surroundings): Thing | undefined {
  const { leg, body } = around;
  leg.x = body.x;
  leg.z = body.z;
  findNear(around);
  for (let i = 0; i < around.count; i++) {
    const thing = around.near[i];
    const dx = thing.x - body.x;
    const dz = thing.z - body.z;
    const isWithin = Math.sqrt(dx * dx + dz * dz) < thing.radius + body.radius - SKIN;
    if (isSolid(thing) && isWithin && topOf(around, thing) > body.y - body.below) return thing;
  }
  return undefined;
}
