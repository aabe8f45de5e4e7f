import { clamp, firstCrossing } from "../maths.ts";
import { HOVER_CAPSULE } from "./components.ts";
import { type Posts, postBucketAt } from "./posts.ts";
import type { HoverSite, SoloSite } from "./site.ts";

/** The share of the closing speed that comes back. */
const BOUNCE = 0.4;
/** A gentler touch is not worth an event (m/s). */
const LEAST_BUMP = 1;
const HALF_LENGTH = HOVER_CAPSULE.length / 2;

/** One body as seen from another, and then how they touch. Each test writes it afresh. */
export interface Contact {
  /** Where the body is (m), and its velocity (m/s). */
  gapX: number;
  gapZ: number;
  vx: number;
  vz: number;
  /** The sum of their radii (m). */
  radius: number;
  /** The unit vector that parts them, how far they overlap along it (m), and how fast they close (m/s). */
  normalX: number;
  normalZ: number;
  depth: number;
  closing: number;
}

export function createContact(): Contact {
  return { gapX: 0, gapZ: 0, vx: 0, vz: 0, radius: 0, normalX: 0, normalZ: 0, depth: 0, closing: 0 };
}

/** Bounces a bike off the posts that its last step of `dt` met. */
export function bumpOffPosts(site: HoverSite, bike: number, posts: Posts, dt: number): void {
  const { components: bikes, contact } = site;
  const { Transform, Hover } = bikes;
  const { circles, starts, filed } = posts;
  const bucket = postBucketAt(posts, Transform.x[bike], Transform.z[bike]);
  for (let i = starts[bucket]; i < starts[bucket + 1]; i++) {
    contact.gapX = Transform.x[bike] - circles[filed[i]];
    contact.gapZ = Transform.z[bike] - circles[filed[i] + 1];
    contact.radius = circles[filed[i] + 2] + HOVER_CAPSULE.radius;
    contact.vx = Hover.vx[bike];
    contact.vz = Hover.vz[bike];
    if (isFar(contact, dt)) continue;
    moveToNearEnd(site, bike, dt);
    if (touches(contact, dt)) recoil(site, bike, contact, 1);
  }
}

/** Bounces two bikes off each other, if their last step of `dt` brought them together. The lighter gives more. */
export function bumpPair(site: HoverSite, one: number, other: number, dt: number): void {
  const { components: bikes, contact } = site;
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
}

function isFar(contact: Contact, dt: number): boolean {
  const reach = contact.radius + HOVER_CAPSULE.length;
  return (
    Math.abs(contact.gapX) > reach + Math.abs(contact.vx) * dt ||
    Math.abs(contact.gapZ) > reach + Math.abs(contact.vz) * dt
  );
}

/** Shortens the gap as the step began, by sliding along a capsule's axis, which leaves two circles to test. */
function moveToNearEnd({ components: { Hover }, contact }: HoverSite, bike: number, dt: number): void {
  const along = clamp(
    (contact.gapX - contact.vx * dt) * Hover.forwardX[bike] +
      (contact.gapZ - contact.vz * dt) * Hover.forwardZ[bike],
    -HALF_LENGTH,
    HALF_LENGTH,
  );
  contact.gapX -= along * Hover.forwardX[bike];
  contact.gapZ -= along * Hover.forwardZ[bike];
}

/** Sweeps the step, so that a fast bike is turned back from the side that it came in by. */
function touches(contact: Contact, dt: number): boolean {
  const { gapX: x, gapZ: z, vx, vz, radius } = contact;
  const fromX = x - vx * dt;
  const fromZ = z - vz * dt;
  const outside = fromX * fromX + fromZ * fromZ - radius * radius;
  const when = outside > 0 ? firstCrossing(outside, 2 * (fromX * vx + fromZ * vz), vx * vx + vz * vz) : 0;
  if (when > dt) return false;
  const atX = fromX + vx * when;
  const atZ = fromZ + vz * when;
  const distance = Math.sqrt(atX * atX + atZ * atZ);
  contact.normalX = distance > 0 ? atX / distance : 1;
  contact.normalZ = distance > 0 ? atZ / distance : 0;
  contact.depth = radius - (x * contact.normalX + z * contact.normalZ);
  contact.closing = Math.max(0, -(vx * contact.normalX + vz * contact.normalZ));
  return contact.depth > 0;
}

/** Takes a bike's share of a contact's overlap and bounce. */
export function recoil(
  { components, emit }: SoloSite,
  entity: number,
  contact: Pick<Contact, "normalX" | "normalZ" | "depth" | "closing">,
  share: number,
): void {
  const { Transform, Hover } = components;
  const { normalX, normalZ, depth, closing } = contact;
  Transform.x[entity] += share * depth * normalX;
  Transform.z[entity] += share * depth * normalZ;
  Hover.vx[entity] += share * (1 + BOUNCE) * closing * normalX;
  Hover.vz[entity] += share * (1 + BOUNCE) * closing * normalZ;
  if (closing >= LEAST_BUMP)
    emit?.({ type: "bump", entity, x: Transform.x[entity], z: Transform.z[entity], speed: closing });
}
