// One way to push any vehicle.
import { kickBmx } from "./bmx/kick.ts";
import type { BmxSite } from "./bmx/site.ts";
import { checkFinite, checkNames, checkStep } from "./checks.ts";
import type { Column } from "./columns.ts";
import { isVehicle } from "./fleet.ts";
import type { HoverSite } from "./hover/site.ts";
import { kickRover } from "./rover/kick.ts";
import type { RoverSite } from "./rover/site.ts";
import { fromHost } from "./site.ts";

type AnySite = BmxSite | RoverSite | HoverSite;

/** Along the world's axes. What is left out is 0. */
export interface Push {
  x?: number;
  y?: number;
  z?: number;
}

/** The ground keeps a vehicle whose rise gravity would end in this time, so that a nudge on a slope is no flight (s). */
const LEAST_RISE = 0.05;

/** Changes a vehicle's momentum at once (kg·m/s). Enough of it away from the ground is a launch. */
export function applyImpulse(site: AnySite, vehicle: number, impulse: Push): void {
  push(site, vehicle, impulse, 1, LEAST_RISE);
}

/** Pushes a vehicle for one step of `dt` (N). It lifts off if that is more than its weight. */
export function applyForce(site: AnySite, vehicle: number, force: Push, dt: number): void {
  checkStep(dt);
  push(site, vehicle, force, dt, dt);
}

const AXES = ["x", "y", "z"];

function push(site: AnySite, vehicle: number, given: Push, seconds: number, hold: number): void {
  if (typeof given !== "object") throw new TypeError("Give a push as { x, y, z }.");
  const mass = massesOf(site)[vehicle];
  if (!(mass > 0) || (site.fleet && !isVehicle(site.fleet, vehicle)))
    throw new RangeError(`Entity ${vehicle} is not one of these vehicles.`);
  const { x = 0, y = 0, z = 0 } = fromHost(site, given);
  checkNames(given, AXES, "an axis");
  checkFinite("A push's", { x, y, z });
  const scale = seconds / mass;
  if ("route" in site) kickRover(site, vehicle, x * scale, y * scale, z * scale, hold);
  else if ("ground" in site) kickBmx(site, vehicle, x * scale, y * scale, hold);
  else {
    const { Hover } = site.components;
    Hover.vx[vehicle] += x * scale;
    Hover.vy[vehicle] += y * scale;
    Hover.vz[vehicle] += z * scale;
  }
}

function massesOf(site: AnySite): Column {
  if ("route" in Object(site)) return (site as RoverSite).components.RoverStats.mass;
  if ("ground" in Object(site)) return (site as BmxSite).components.BmxStats.mass;
  if ("surface" in Object(site)) return (site as HoverSite).components.BikeStats.mass;
  throw new TypeError("Give the vehicle's context or site.");
}
