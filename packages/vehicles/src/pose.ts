// What every vehicle's `init` and `place` share.

import { setAirborne } from "./airborne.ts";
import { clearEntity } from "./columns.ts";
import { POSE, type Transform, type VehicleComponents } from "./components.ts";
import { joinFleet } from "./fleet.ts";
import type { Surroundings } from "./obstacles/near.ts";
import type { Site } from "./site.ts";
import { showAnew } from "./view.ts";

/** Zeroes an entity's pose and flight. Fields that a host has added to its Transform stay. */
export function clearPose({ components, world }: Site<VehicleComponents>, entity: number): void {
  const { Transform, Airborne } = components;
  clearEntity(entity, [...POSE.map((field) => Transform[field]), Airborne.seconds]);
  setAirborne(Airborne, entity, false, world);
}

/** Ends a `place`, or with `isNew` an `init`. From here on, the vehicle is this context's to step. */
export function endPlace(site: Site<VehicleComponents>, entity: number, isNew?: boolean): void {
  arrive(site, entity);
  if (site.fleet) joinFleet(site.fleet, entity, isNew);
}

/** A vehicle has jumped to where it is, so nothing is swept or blended from where it was. */
export function arrive({ components, around, view }: Site<VehicleComponents>, entity: number): void {
  if (around) markStart(components.Transform, around, entity);
  showAnew(view, entity);
}

/** Makes where a vehicle is the start of its step, so that obstacles are swept from there. */
export function markStart({ x, y, z }: Transform, { starts }: Surroundings, entity: number): void {
  starts[3 * entity] = x[entity];
  starts[3 * entity + 1] = y[entity];
  starts[3 * entity + 2] = z[entity];
}
