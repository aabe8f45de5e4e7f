// Each system by itself. Their order is in schedule.ts.
import { createSystem, type System } from "../schedule.ts";
import type { RoverContext } from "./context.ts";
import { driveRovers, ROVER_PARTS } from "./schedule.ts";

/**
 * Drives and hops every rover. Nothing else need run, and nothing else may write a rover's Transform.
 *
 * Reads Controls and RoverStats, and asks `rules.spendHop`. Writes Transform, Rover and the context's `met`,
 * and adds and removes Airborne. Emits `hop`, `launch`, `land`, `crash`, `stall` and `can`.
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

/** Gives and takes speed on slopes, and launches rovers from crests. Adds Airborne, and emits `launch`. */
export function RoverSlopeSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverSlopeSystem);
}

/** Starts a hop, if `rules.spendHop` allows it. Adds Airborne, and emits `hop`. */
export function RoverHopSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverHopSystem);
}

/** Tilts and spins rovers in the air, and fires their thrusters if `rules.spendThrust` allows it. */
export function RoverPilotSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverPilotSystem);
}

/** Changes the speed, by the throttle, the brake and drag. */
export function RoverThrottleSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverThrottleSystem);
}

/** Sweeps rovers over the x/z plane. Emits `can` and `stall`. */
export function RoverMoveSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverMoveSystem);
}

/** Stands rovers on the ground, or flies and lands them. Emits `land`, `crash`, `can` and `stall`. */
export function RoverHeightSystem(context: RoverContext): System {
  return createSystem(context, "Rover", ROVER_PARTS.RoverHeightSystem);
}
