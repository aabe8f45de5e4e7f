import { createSiteStep, createSystems, type Replacement, type System } from "../schedule.ts";
import type { BmxContext } from "./context.ts";
import type { BmxSite } from "./site.ts";
import { controlBikes, flyBikes, landBikes, launchBikes, rideBikes } from "./systems.ts";

/** First who changes surface in this step, and then the moves. */
const SCHEDULE = {
  vehicle: "Bmx",
  passes: {
    RiderSystem: controlBikes,
    LaunchSystem: launchBikes,
    LandingSystem: landBikes,
    RideSystem: rideBikes,
    FlightSystem: flyBikes,
  },
} as const;

const stepSite = /* @__PURE__ */ createSiteStep<BmxSite>(SCHEDULE);

export type BmxSystems = Record<keyof typeof SCHEDULE.passes, Replacement<BmxContext>>;

/** The whole of a bike's physics, ready to call in order. Any system can be replaced by name. */
export function createBmxSystems(context: BmxContext, replacements: Partial<BmxSystems> = {}): System[] {
  return createSystems(context, SCHEDULE, replacements);
}

/** All that the systems do, for a host with no ECS. */
export function stepBmxSite(site: BmxSite, bikes: readonly number[], dt: number): void {
  stepSite(site, site.components.BmxStats.gravity, bikes, dt);
}
