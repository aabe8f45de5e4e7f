// Each system by itself. Their order is in schedule.ts.
import { createSystem, type System } from "../schedule.ts";
import type { RoverContext } from "./context.ts";
import { driveRovers, ROVER_PARTS } from "./schedule.ts";

/**
 * Drives and hops every rover. Nothing else need run, and nothing else may write a rover's Transform.
 *
 * Reads Controls and RoverStats, and asks `rules.spendHop`. Writes Transform, Rover and the context's `met`,
 * and adds and removes Airborne. Emits `hop`, `land`, `stall` and `can`.
 */
export function RoverDriveSystem(context: RoverContext): System {
  return createSystem(context, "Rover", driveRovers);
}

// The parts of RoverDriveSystem.

/** Counts each rover's steps, in `Rover.ticks`. */
export function RoverClockSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverClockSystem);
}

/** Turns the heading. */
export function RoverSteerSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverSteerSystem);
}

/** Starts a hop, if `rules.spendHop` allows it. Adds Airborne, and emits `hop`. */
export function RoverHopSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverHopSystem);
}

/** Changes the speed, by the throttle, the brake and drag. */
export function RoverThrottleSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverThrottleSystem);
}

/** Sweeps rovers over the x/z plane. Emits `can` and `stall`. */
export function RoverMoveSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverMoveSystem);
}

/** Stands rovers on the ground, or flies and lands their hops. Emits `land`, `can` and `stall`. */
export function RoverHeightSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverHeightSystem);
}
