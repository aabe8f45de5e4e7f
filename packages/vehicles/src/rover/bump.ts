// Saying what a rover has touched.
import { emitBump, topOf } from "../obstacles/body.ts";
import { SKIN } from "../obstacles/contact.ts";
import { bumpEvent } from "../obstacles/events.ts";
import { causeOf, isSolid, type Thing } from "../obstacles/near.ts";
import { beginsTouch, GROUND_KEYS, keyOf } from "../obstacles/touch.ts";
import type { RoverSite } from "./site.ts";
import { speedAlong } from "./velocity.ts";

/** A flight that is slower than this does not skid over a solid's top, but comes down beside it (m/s). */
const LEAST_SKID = 1;

/** Emits a bump, if the touch that has cut the leg short has just begun. With no `solid`, it is of the ground. */
export function reportBump(site: RoverSite, rover: number, solid: Thing | undefined, dt: number): void {
  const { components, leg } = site;
  const { Rover, RoverStats } = components;
  const what = leg.isAtCliff ? "cliff" : "rim";
  const key = solid ? keyOf(solid.entity, solid.id) : GROUND_KEYS[what];
  if (!beginsTouch(Rover, rover, key, Rover.ticks[rover] * dt)) return;
  const size = Math.sqrt(leg.normalX * leg.normalX + leg.normalZ * leg.normalZ);
  const [normalX, normalZ] = [leg.normalX / size, leg.normalZ / size];
  const theirs = solid ? (solid.moveX * normalX + solid.moveZ * normalZ) / dt : 0;
  const closing = Math.max(0, theirs - speedAlong(site, rover, normalX, normalZ));
  // A cliff and the route's ends stop the centre, and all else stops the hull.
  const reach = solid || (what === "rim" && normalX !== 0) ? RoverStats.bodyRadius[rover] : 0;
  emitBump(site, rover, solid ? causeOf(solid) : { what }, { normalX, normalZ, closing }, reach);
}

/** Holds a flight that has fallen from `before` on the top of any solid that it has come down on. They are in `near`. */
export function skidOnTops(site: RoverSite, rover: number, before: number, dt: number): void {
  const { components, around } = site;
  const { Transform, Rover, RoverStats } = components;
  if (Math.abs(Rover.groundSpeed[rover]) < LEAST_SKID) return;
  for (let i = 0; i < around.count; i++) {
    const solid = around.near[i];
    const dx = solid.x - Transform.x[rover];
    const dz = solid.z - Transform.z[rover];
    if (!isSolid(solid) || Math.sqrt(dx * dx + dz * dz) >= solid.radius + RoverStats.bodyRadius[rover])
      continue;
    const top = topOf(around, solid);
    if (!(before >= top && Transform.y[rover] < top)) continue;
    if (beginsTouch(Rover, rover, keyOf(solid.entity, solid.id), Rover.ticks[rover] * dt)) {
      const at = { x: Transform.x[rover], y: top, z: Transform.z[rover] };
      site.emit(bumpEvent(rover, causeOf(solid), at, { x: 0, y: 1, z: 0 }, -Rover.vy[rover]));
    }
    Transform.y[rover] = top + SKIN;
    Rover.vy[rover] = 0;
  }
}
