// What every vehicle's `init` and `place` share.
import { setAirborne } from "./airborne.ts";
import { clearEntity } from "./columns.ts";
import { POSE, type VehicleComponents } from "./components.ts";
import { isVehicle, joinFleet } from "./fleet.ts";
import type { Site } from "./site.ts";
import { showAnew } from "./view.ts";

/** Zeroes an entity's pose and flight. Fields that a host has added to its Transform stay. */
export function clearPose({ components, world }: Site<VehicleComponents>, entity: number): void {
  const { Transform, Airborne } = components;
  clearEntity(entity, [...POSE.map((field) => Transform[field]), Airborne.seconds]);
  setAirborne(Airborne, entity, false, world);
}

/** Ends a `place`, or with `isNew` an `init`. From here on, the vehicle is this context's to step. */
export function endPlace({ fleet, view }: Site<object>, entity: number, isNew?: boolean): void {
  showAnew(view, entity);
  if (fleet && (isNew || isVehicle(fleet, entity))) joinFleet(fleet, entity);
}
