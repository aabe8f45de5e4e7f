import { registerQuery, type World } from "bitecs";
import { checkStep } from "../checks.ts";
import {
  checkContext,
  createSchedule,
  inWorld,
  membersOf,
  type System,
  spawn,
  tagAirborne,
} from "../system.ts";
import { driveRover } from "./drive.ts";
import { initRover, type RoverStart } from "./place.ts";
import { createRoverSite, type RoverSite, type RoverSiteOptions } from "./site.ts";
import type { RoverTuning } from "./stats.ts";
import { checkRoverControls } from "./step.ts";

/** What RoverDriveSystem is given. */
export interface RoverContext extends RoverSite {
  readonly world: World;
}

export function createRoverContext({ world, ...options }: RoverSiteOptions & { world: World }): RoverContext {
  return inWorld(createRoverSite(options), world);
}

/** Adds a rover to the world, and returns its entity. */
export function spawnRover(context: RoverContext, start?: RoverStart & { stats?: RoverTuning }): number {
  checkContext(context, "Rover");
  const { Transform, Controls, Rover, RoverStats } = context.components;
  return spawn(context.world, [Transform, Controls, Rover, RoverStats], (rover) =>
    initRover(context, rover, start),
  );
}

/**
 * Drives and hops every rover. Nothing else need run, and nothing else may write a rover's Transform.
 *
 * Reads Controls and RoverStats, and asks `rules.spendHop`. Writes Transform, Rover and the context's `met`,
 * and adds and removes Airborne. Emits `hop`, `land`, `stall` and `can`.
 */
export function RoverDriveSystem(context: RoverContext): System {
  checkContext(context, "Rover");
  const { world } = context;
  const { Airborne, Rover } = context.components;
  const rovers = registerQuery(world, [Rover]);
  return (dt: number): void => {
    checkStep(dt);
    for (const rover of membersOf(world, rovers)) {
      const wasAirborne = Airborne.on[rover];
      checkRoverControls(context, rover);
      driveRover(context, rover, dt);
      if (Airborne.on[rover] !== wasAirborne) tagAirborne(world, Airborne, rover);
    }
  };
}

export type RoverSystems = { RoverDriveSystem: typeof RoverDriveSystem };

/** The whole of a rover's physics, as a list like the other vehicles'. The system can be replaced by name. */
export function createRoverSystems(
  context: RoverContext,
  replacements: Partial<RoverSystems> = {},
): System[] {
  return createSchedule({ RoverDriveSystem }, context, replacements);
}
