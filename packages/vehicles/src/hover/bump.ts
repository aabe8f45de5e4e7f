import { clamp } from "../maths.ts";
import { emitBump } from "../obstacles/body.ts";
import { BOUNCE, type Contact, touches } from "../obstacles/contact.ts";
import type { Cause } from "../obstacles/events.ts";
import { beginsTouch, isTouching, keyOf } from "../obstacles/touch.ts";
import { HOVER_CAPSULE } from "./components.ts";
import type { HoverSite, SoloSite } from "./site.ts";

/** A gentler touch is not worth an event (m/s). */
export const LEAST_BUMP = 1;
/** Bikes further apart than this when a step ends are not tested against each other (m). */
export const NEIGHBOURHOOD = 4;
const HALF_LENGTH = HOVER_CAPSULE.length / 2;

type Push = Pick<Contact, "normalX" | "normalZ" | "depth" | "closing">;

/** Bounces two bikes off each other, if their last step of `dt` brought them together. The lighter gives more. */
export function bumpPair(site: HoverSite, one: number, other: number, dt: number): void {
  const {
    components: bikes,
    around: { contact },
  } = site;
  const { Transform, Hover, BikeStats } = bikes;
  contact.gapX = Transform.x[one] - Transform.x[other];
  contact.gapZ = Transform.z[one] - Transform.z[other];
  contact.radius = 2 * HOVER_CAPSULE.radius;
  contact.vx = Hover.vx[one] - Hover.vx[other];
  contact.vz = Hover.vz[one] - Hover.vz[other];
  if (isFar(contact, dt) || Math.abs(Transform.y[one] - Transform.y[other]) > contact.radius) return;
  moveToNearEnd(site, one, dt);
  moveToNearEnd(site, other, dt);
  if (!touches(contact, dt)) return;
  const share = BikeStats.mass[other] / (BikeStats.mass[one] + BikeStats.mass[other]);
  recoil(site, one, contact, share);
  recoil(site, other, contact, share - 1);
  reportBump(site, one, keyOf(other), { what: "vehicle", other }, contact);
  contact.normalX = -contact.normalX;
  contact.normalZ = -contact.normalZ;
  reportBump(site, other, keyOf(one), { what: "vehicle", other: one }, contact);
}

export function isFar(contact: Contact, dt: number): boolean {
  const reach = contact.radius + HOVER_CAPSULE.length;
  return (
    Math.abs(contact.gapX) > reach + Math.abs(contact.vx) * dt ||
    Math.abs(contact.gapZ) > reach + Math.abs(contact.vz) * dt
  );
}

/** Shortens the gap as the step began, by sliding along a capsule's axis, which leaves two circles to test. */
export function moveToNearEnd(
  { components: { Hover }, around: { contact } }: HoverSite,
  bike: number,
  dt: number,
): void {
  const along = clamp(
    (contact.gapX - contact.vx * dt) * Hover.forwardX[bike] +
      (contact.gapZ - contact.vz * dt) * Hover.forwardZ[bike],
    -HALF_LENGTH,
    HALF_LENGTH,
  );
  contact.gapX -= along * Hover.forwardX[bike];
  contact.gapZ -= along * Hover.forwardZ[bike];
}

/** Takes a bike's share of a contact's overlap and bounce. */
export function recoil({ components }: SoloSite, entity: number, contact: Push, share: number): void {
  const { Transform, Hover } = components;
  const { normalX, normalZ, depth, closing } = contact;
  Transform.x[entity] += share * depth * normalX;
  Transform.z[entity] += share * depth * normalZ;
  Hover.vx[entity] += share * (1 + BOUNCE) * closing * normalX;
  Hover.vz[entity] += share * (1 + BOUNCE) * closing * normalZ;
}

/** Emits a bump, if this touch has just begun. */
export function reportBump(site: SoloSite, bike: number, key: number, cause: Cause, push: Push): void {
  const { Hover } = site.components;
  const now = site.surface.clock[0];
  if (push.closing < LEAST_BUMP && !isTouching(Hover, bike, key, now)) return;
  if (!beginsTouch(Hover, bike, key, now)) return;
  const along = Math.abs(push.normalX * Hover.forwardX[bike] + push.normalZ * Hover.forwardZ[bike]);
  emitBump(site, bike, cause, push, HOVER_CAPSULE.radius + along * HALF_LENGTH);
}
