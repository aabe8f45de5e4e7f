import { markStarts } from "../obstacles/body.ts";
import { eachPair } from "../obstacles/crowd.ts";
import { createSiteStep, createSystems, type Pass, type Replacement, type System } from "../schedule.ts";
import { bumpPair } from "./bump.ts";
import type { EmitHover, HoverComponents } from "./components.ts";
import { meetObstacles } from "./contacts.ts";
import type { HoverContext } from "./context.ts";
import { dragHover, moveHover, slideHover, thrustHover } from "./drive.ts";
import { judgeHoverContact } from "./landing.ts";
import { liftHover, tiltHover } from "./lift.ts";
import { poseHover } from "./pose.ts";
import { bumpOffPosts } from "./posts.ts";
import { controlHover } from "./rider.ts";
import type { HoverSite, SoloSite } from "./site.ts";
import { probeHover } from "./steep.ts";
import { steerHover } from "./steer.ts";
import type { HoverSurface } from "./surface.ts";
import { tuckHover } from "./tuck.ts";

/** One job, done to one bike. */
type Step = (site: SoloSite, bike: number, dt: number) => void;

/** One bike's step, in order: the rider, the hull's attitude, the forces, the move, and what it finds. */
export const HOVER_STEPS = {
  HoverRiderSystem: controlHover,
  HoverTuckSystem: tuckHover,
  HoverLiftSystem: liftHover,
  HoverTiltSystem: tiltHover,
  HoverSteerSystem: steerHover,
  HoverPoseSystem: poseHover,
  HoverThrustSystem: thrustHover,
  HoverSlopeSystem: slideHover,
  HoverDragSystem: dragHover,
  HoverMoveSystem: moveHover,
  HoverProbeSystem: probeHover,
  HoverLandingSystem: judgeHoverContact,
};

const IN_ORDER: readonly Step[] = Object.values(HOVER_STEPS);

const SCHEDULE = {
  vehicle: "Hover",
  passes: { HoverSystem: flyBikes, HoverBumpSystem: bumpBikes },
  parts: {
    HoverSystem: {
      HoverClockSystem: advanceClock,
      ...Object.fromEntries(Object.entries(HOVER_STEPS).map(([name, step]) => [name, passOf(step)])),
    },
  },
} as const;

const stepSite = /* @__PURE__ */ createSiteStep<HoverSite>(SCHEDULE);

export type HoverSystems = Record<
  keyof typeof SCHEDULE.passes | "HoverClockSystem" | keyof typeof HOVER_STEPS,
  Replacement<HoverContext>
>;

/** The whole of a hover bike's physics, ready to call in order. Any system or part can be replaced by name. */
export function createHoverSystems(
  context: HoverContext,
  replacements: Partial<HoverSystems> = {},
): System[] {
  return createSystems(context, SCHEDULE, replacements);
}

/** All that the systems do, for a host with no ECS. */
export function stepHoverSite(site: HoverSite, bikes: readonly number[], dt: number): void {
  stepSite(site, site.components.BikeStats.gravity, bikes, dt);
}

/**
 * One bike's whole step, bumps aside. Move `surface.clock` on first: the probes read last, where the step ends.
 * Returns whether the bike took off or landed.
 */
export function stepHover(
  components: HoverComponents,
  bike: number,
  surface: HoverSurface,
  dt: number,
  emit?: EmitHover,
): boolean {
  const wasAirborne = components.Airborne.on[bike];
  flyBike({ components, surface, emit }, bike, dt);
  return components.Airborne.on[bike] !== wasAirborne;
}

export function passOf(step: Step): Pass<SoloSite> {
  return (site, bikes, dt) => {
    for (const bike of bikes) step(site, bike, dt);
  };
}

export function advanceClock(site: HoverSite, bikes: readonly number[], dt: number): void {
  site.surface.clock[0] += dt;
  if (site.slides) markStarts(site, bikes);
}

export function flyBikes(site: HoverSite, bikes: readonly number[], dt: number): void {
  advanceClock(site, bikes, dt);
  for (let i = 0; i < bikes.length; i++) flyBike(site, bikes[i], dt);
}

function flyBike(site: SoloSite, bike: number, dt: number): void {
  for (let i = 0; i < IN_ORDER.length; i++) IN_ORDER[i](site, bike, dt);
}

export function bumpBikes(site: HoverSite, bikes: readonly number[], dt: number): void {
  const { around } = site;
  around.obstacles?.follow(around, dt);
  if (bikes.length > 1) eachPair(site, bikes, dt, bumpPair);
  if (site.slides) for (let i = 0; i < bikes.length; i++) meetObstacles(site, bikes[i], dt);
  else if (around.list) for (let i = 0; i < bikes.length; i++) bumpOffPosts(site, bikes[i], dt);
}
