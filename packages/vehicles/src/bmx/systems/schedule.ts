import { createSchedule, type System } from "../../system.ts";
import type { BmxContext } from "./context.ts";
import { FlightSystem } from "./flight.ts";
import { LandingSystem } from "./landing.ts";
import { LaunchSystem } from "./launch.ts";
import { RideSystem } from "./ride.ts";
import { RiderSystem } from "./rider.ts";

/** The five systems, in the order that they run: first who changes surface in this step, then the moves. */
const SCHEDULE = { RiderSystem, LaunchSystem, LandingSystem, RideSystem, FlightSystem };

export type BmxSystems = typeof SCHEDULE;

/** The whole of a bike's physics, ready to call in order. Any system can be replaced by name. */
export function createBmxSystems(context: BmxContext, replacements: Partial<BmxSystems> = {}): System[] {
  return createSchedule(SCHEDULE, context, replacements);
}
