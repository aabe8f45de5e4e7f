// Rovers or BMXs bumping each other. Each is an upright cylinder, as tall as it is wide.
import type { Column } from "../columns.ts";
import { type BodySite, emitBump } from "./body.ts";
import { BOUNCE, type Contact, SKIN, touches } from "./contact.ts";
import { type Crowd, eachPair } from "./crowd.ts";
import { beginsTouch, keyOf, type Touch } from "./touch.ts";

/** How a kind of vehicle takes part. */
export interface Bumper<S> {
  stats(site: S): Record<"bumps" | "mass" | "bodyRadius", Column>;
  touch(site: S): Touch;
  now(site: S, vehicle: number, dt: number): number;
  takesPart(site: S, vehicle: number): boolean;
  /** Whether the ground holds it, so that the other gives all the way. */
  isHeld(site: S, vehicle: number): boolean;
  /** Its velocity along a unit vector (m/s). */
  speedAlong(site: S, vehicle: number, x: number, z: number): number;
  /** Moves it along the contact's normal (m), and adds to its velocity that way (m/s). */
  push(site: S, vehicle: number, contact: Contact, distance: number, speed: number): void;
}

type CrowdSite = BodySite & { readonly crowd: Crowd };

/** Bumps those of `vehicles` that have `bumps` on. Their starts must have been marked. */
export function bumpVehicles<S extends CrowdSite>(
  site: S,
  vehicles: readonly number[],
  dt: number,
  bumper: Bumper<S>,
): void {
  const { x, z } = site.components.Transform;
  const { starts } = site.around;
  const { bumps, bodyRadius } = bumper.stats(site);
  let reach = 0;
  for (let i = 0; i < vehicles.length; i++) {
    const each = vehicles[i];
    if (bumps[each] === 0) continue;
    const moved = Math.abs(x[each] - starts[3 * each]) + Math.abs(z[each] - starts[3 * each + 2]);
    reach = Math.max(reach, bodyRadius[each] + moved);
  }
  if (reach === 0) return;
  site.crowd.neighbourhood = 2 * reach;
  eachPair(site, vehicles, dt, bumpPair, bumper);
}

function bumpPair<S extends CrowdSite>(
  site: S,
  one: number,
  other: number,
  dt: number,
  bumper: Bumper<S>,
): void {
  const { x, y, z } = site.components.Transform;
  const { starts, contact } = site.around;
  const { bumps, mass, bodyRadius } = bumper.stats(site);
  if (bumps[one] === 0 || bumps[other] === 0) return;
  contact.gapX = x[one] - x[other];
  contact.gapZ = z[one] - z[other];
  contact.vx = (contact.gapX - (starts[3 * one] - starts[3 * other])) / dt;
  contact.vz = (contact.gapZ - (starts[3 * one + 2] - starts[3 * other + 2])) / dt;
  contact.radius = bodyRadius[one] + bodyRadius[other];
  if (!touches(contact, dt)) return;
  const startGap = starts[3 * one + 1] - starts[3 * other + 1];
  const gapY = startGap + ((y[one] - y[other] - startGap) * contact.when) / dt;
  if (Math.abs(gapY) > contact.radius || !bumper.takesPart(site, one) || !bumper.takesPart(site, other))
    return;

  const { normalX, normalZ, depth } = contact;
  const closing = Math.max(
    0,
    bumper.speedAlong(site, other, normalX, normalZ) - bumper.speedAlong(site, one, normalX, normalZ),
  );
  const give = bumper.isHeld(site, one) ? 0 : 1 / mass[one];
  const otherGive = bumper.isHeld(site, other) ? 0 : 1 / mass[other];
  contact.closing = closing;
  takeShare(site, one, other, give / (give + otherGive || 1), depth, dt, bumper);
  contact.normalX = -normalX;
  contact.normalZ = -normalZ;
  takeShare(site, other, one, otherGive / (give + otherGive || 1), depth, dt, bumper);
}

function takeShare<S extends CrowdSite>(
  site: S,
  vehicle: number,
  other: number,
  share: number,
  depth: number,
  dt: number,
  bumper: Bumper<S>,
): void {
  const { contact } = site.around;
  bumper.push(site, vehicle, contact, share * (depth + SKIN), share * (1 + BOUNCE) * contact.closing);
  if (beginsTouch(bumper.touch(site), vehicle, keyOf(other), bumper.now(site, vehicle, dt)))
    emitBump(site, vehicle, { what: "vehicle", other }, contact, bumper.stats(site).bodyRadius[vehicle]);
}
