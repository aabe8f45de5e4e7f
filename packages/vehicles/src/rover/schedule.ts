import { createSiteStep, createSystems, type Pass, type Replacement, type System } from "../schedule.ts";
import { moveRovers } from "./contacts.ts";
import type { RoverContext } from "./context.ts";
import { accelerateRovers, steerRovers } from "./drive.ts";
import { hopRovers } from "./hop.ts";
import { settleRovers } from "./landing.ts";
import { pilotRovers } from "./pilot.ts";
import type { RoverSite } from "./site.ts";
import { followSlopes } from "./slope.ts";

/** A rover's step, in order. Each part has a loop of its own, which makes a crowd's tick a quarter cheaper. */
export const ROVER_PARTS = {
  RoverClockSystem: countTicks,
  RoverSteerSystem: steerRovers,
  RoverSlopeSystem: followSlopes,
  RoverHopSystem: hopRovers,
  RoverPilotSystem: pilotRovers,
  RoverThrottleSystem: accelerateRovers,
  RoverMoveSystem: moveRovers,
  RoverHeightSystem: settleRovers,
};

// Called one by one, the parts can be inlined. A loop over them makes one rover's tick a fifth dearer.
const [first, second, third, fourth, fifth, sixth, seventh, eighth]: Pass<RoverSite>[] =
  Object.values(ROVER_PARTS);

const SCHEDULE = {
  vehicle: "Rover",
  passes: { RoverDriveSystem: driveRovers },
  parts: { RoverDriveSystem: ROVER_PARTS },
} as const;

const stepSite = /* @__PURE__ */ createSiteStep<RoverSite>(SCHEDULE);

export type RoverSystems = Record<
  keyof typeof SCHEDULE.passes | keyof typeof ROVER_PARTS,
  Replacement<RoverContext>
>;

/** The whole of a rover's physics, ready to call in order. The system or any part can be replaced by name. */
export function createRoverSystems(
  context: RoverContext,
  replacements: Partial<RoverSystems> = {},
): System[] {
  return createSystems(context, SCHEDULE, replacements);
}

/** All that RoverDriveSystem does, for a host with no ECS. */
export function stepRoverSite(site: RoverSite, rovers: readonly number[], dt: number): void {
  stepSite(site, site.components.RoverStats.gravity, rovers, dt);
}

/** One rover's whole step. */
export function driveRover(site: RoverSite, rover: number, dt: number): void {
  driveRovers(site, [rover], dt);
}

export function driveRovers(site: RoverSite, rovers: readonly number[], dt: number): void {
  first(site, rovers, dt);
  second(site, rovers, dt);
  third(site, rovers, dt);
  fourth(site, rovers, dt);
  fifth(site, rovers, dt);
  sixth(site, rovers, dt);
  seventh(site, rovers, dt);
  eighth(site, rovers, dt);
}

function countTicks({ components }: RoverSite, rovers: readonly number[]): void {
  const { ticks } = components.Rover;
  for (let i = 0; i < rovers.length; i++) ticks[rovers[i]]++;
}
