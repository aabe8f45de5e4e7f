import { setAirborne } from "./airborne.ts";
import { clearEntity } from "./columns.ts";
import { POSE, type VehicleComponents } from "./components.ts";
import type { Site } from "./site.ts";

/** Zeroes an entity's pose and flight. Fields that a host has added to its Transform stay. */
export function clearPose({ components, world }: Site<VehicleComponents>, entity: number): void {
  const { Transform, Airborne } = components;
  clearEntity(entity, [...POSE.map((field) => Transform[field]), Airborne.seconds]);
  setAirborne(Airborne, entity, false, world);
}
