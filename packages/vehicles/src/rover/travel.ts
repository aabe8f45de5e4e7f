// One straight leg of a rover's step.
import { clamp, larger } from "../maths.ts";
import { SKIN } from "../obstacles/contact.ts";
import type { Thing } from "../obstacles/near.ts";
import { isLegClear } from "./clearance.ts";
import { mayHaveCliffs, stopAtCliff } from "./cliffs.ts";
import { meetObjects } from "./meet.ts";
import { type RoverSite, sideOf } from "./site.ts";

/** Takes the rover to the end of the leg, or to the first thing in the way. Returns that, if it is an obstacle. */
export function travel(site: RoverSite, rover: number): Thing | undefined {
  const { components, leg } = site;
  const { Transform, RoverStats } = components;
  leg.x = Transform.x[rover];
  leg.z = Transform.z[rover];
  leg.reach = larger(RoverStats.pickupRadius[rover], RoverStats.bodyRadius[rover] + SKIN);
  leg.span = leg.length;
  stopAtGround(site, rover);
  const object = isLegClear(site, rover) ? undefined : meetObjects(site, rover);
  endLeg(site, rover);
  return object;
}

/** Cuts the leg short at the rim, the route's ends or a cliff. */
export function stopAtGround(site: RoverSite, rover: number): void {
  const { route, leg } = site;
  leg.normalX = 0;
  leg.normalZ = 0;
  leg.isAtCliff = false;
  const roomX = sideOf(site, rover) - Math.sign(leg.dirX) * leg.x;
  if (leg.length * Math.abs(leg.dirX) > roomX) {
    leg.length = leg.dirX === 0 ? leg.length : Math.max(0, roomX) / Math.abs(leg.dirX);
    leg.normalX = -Math.sign(leg.dirX);
  }
  const roomZ = larger(leg.dirZ > 0 ? route.maxZ - leg.z : leg.z - route.minZ, 0);
  if (leg.length * Math.abs(leg.dirZ) > roomZ) {
    leg.length = roomZ / Math.abs(leg.dirZ);
    leg.normalX = 0;
    leg.normalZ = -Math.sign(leg.dirZ);
  }
  if (mayHaveCliffs(site, rover)) stopAtCliff(site, rover);
}

export function endLeg(site: RoverSite, rover: number): void {
  const { components, leg } = site;
  const side = sideOf(site, rover);
  components.Transform.x[rover] = clamp(leg.x + leg.dirX * leg.length, -side, side);
  components.Transform.z[rover] = leg.z + leg.dirZ * leg.length;
}
