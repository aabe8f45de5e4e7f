// A bike among posts that never move, as in the game's races.

import { touches } from "../obstacles/contact.ts";
import { causeOf, findNear, type Surroundings, type Thing } from "../obstacles/near.ts";
import { keyOf } from "../obstacles/touch.ts";
import { isFar, moveToNearEnd, recoil, reportBump } from "./bump.ts";
import { HOVER_CAPSULE } from "./components.ts";
import type { HoverSite } from "./site.ts";
import { bucketAt, bucketsFor, bucketsUnder } from "./squares.ts";

/** `[x, z, radius]` or `[x, z, radius, height]`: something round that bikes bump off, such as a buoy or a rock. */
export type Post = readonly number[];

/** How far beyond its step a bike looks (m). Most steps then end in a disc that is known to be clear. */
const LOOK = 12;

/** Bounces a bike off the posts that its last step of `dt` met. */
export function bumpOffPosts(site: HoverSite, bike: number, dt: number): void {
  const { components, discs } = site;
  const { Transform, Hover } = components;
  const dx = Transform.x[bike] - discs[3 * bike];
  const dz = Transform.z[bike] - discs[3 * bike + 1];
  const spare = discs[3 * bike + 2] - (Math.abs(Hover.vx[bike]) + Math.abs(Hover.vz[bike])) * dt;
  if (!(spare > 0 && dx * dx + dz * dz < spare * spare)) meetPosts(site, bike, dt);
}

function meetPosts(site: HoverSite, bike: number, dt: number): void {
  const { around } = site;
  lookAround(site, bike, dt);
  for (let i = 0; i < around.count; i++) {
    const post = around.near[i];
    if (!meetPost(site, bike, post, dt)) continue;
    for (let times = timesMet(around, post); times > 1; times--) meetPost(site, bike, post, dt);
  }
}

function meetPost(site: HoverSite, bike: number, post: Thing, dt: number): boolean {
  const { Transform, Hover } = site.components;
  const { contact } = site.around;
  contact.gapX = Transform.x[bike] - post.x;
  contact.gapZ = Transform.z[bike] - post.z;
  contact.radius = post.radius + HOVER_CAPSULE.radius;
  contact.vx = Hover.vx[bike];
  contact.vz = Hover.vz[bike];
  if (isFar(contact, dt)) return false;
  moveToNearEnd(site, bike, dt);
  if (!touches(contact, dt)) return false;
  recoil(site, bike, contact, 1);
  reportBump(site, bike, keyOf(post.entity, post.id), causeOf(post), contact);
  return true;
}

/** A post is met once for each of its squares in the bike's bucket. That is seldom twice, but stored races have it so. */
function timesMet({ list, leg }: Surroundings, { x, z, radius }: Thing): number {
  const buckets = bucketsFor(list?.x.length ?? 0);
  const bucket = bucketAt(buckets, leg.x, leg.z);
  return bucketsUnder(buckets, x, z, radius).filter((each) => each === bucket).length;
}

/** Finds the posts near a bike, and the disc about it in which it can touch none. */
function lookAround(
  { components: { Transform, Hover }, around, discs }: HoverSite,
  bike: number,
  dt: number,
): void {
  const { leg, near } = around;
  leg.x = discs[3 * bike] = Transform.x[bike];
  leg.z = discs[3 * bike + 1] = Transform.z[bike];
  leg.length = 0;
  leg.reach = LOOK + (Math.abs(Hover.vx[bike]) + Math.abs(Hover.vz[bike])) * dt;
  findNear(around);
  let clear = leg.reach;
  for (let i = 0; i < around.count; i++) {
    const dx = near[i].x - leg.x;
    const dz = near[i].z - leg.z;
    clear = Math.min(clear, Math.sqrt(dx * dx + dz * dz) - near[i].radius);
  }
  discs[3 * bike + 2] = clear - HOVER_CAPSULE.radius - HOVER_CAPSULE.length;
  putLastFirst(around);
}

/** A bike that touches two posts meets the later one in the list first. Results depend on that. */
function putLastFirst({ near, count }: Surroundings): void {
  for (let i = 1; i < count; i++) {
    const post = near[i];
    let at = i;
    for (; at > 0 && near[at - 1].id < post.id; at--) near[at] = near[at - 1];
    near[at] = post;
  }
}
