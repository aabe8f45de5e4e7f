import { createSiteStep, createSystems, type Replacement, type System } from "../schedule.ts";
import type { BmxContext } from "./context.ts";
import type { BmxSite } from "./site.ts";
import {
  controlBikes,
  FlightSystem,
  flyBikes,
  LandingSystem,
  LaunchSystem,
  landBikes,
  launchBikes,
  RiderSystem,
  RideSystem,
  rideBikes,
} from "./systems.ts";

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
  // These are the same passes. In closures of their own, a lone bike's tick takes a tenth less.
  const own = { RiderSystem, LaunchSystem, LandingSystem, RideSystem, FlightSystem };
  return createSystems(context, SCHEDULE, { ...own, ...replacements });
}

/** All that the systems do, for a host with no ECS. */
export function stepBmxSite(site: BmxSite, bikes: readonly number[], dt: number): void {
  stepSite(site, site.components.BmxStats.gravity, bikes, dt);
}
