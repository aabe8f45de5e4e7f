// Each system by itself. Their order is in schedule.ts.
import { createSystem, type System } from "../schedule.ts";
import type { HoverContext } from "./context.ts";
import { advanceClock, bumpBikes, flyBikes, HOVER_STEPS, passOf } from "./schedule.ts";

/**
 * Moves the surface's clock on, and flies every hover bike over it. It needs no other system.
 *
 * Reads Controls and BikeStats. Writes Transform, Hover and HoverProbes, and adds and removes Airborne.
 * Emits `launch`, `land`, `crash`, `start`, `pump`, `trick`, `charge`, `turbo`, `boost`, and `bump` at a wall.
 */
export function HoverSystem(context: HoverContext): System {
  return createSystem(context, "Hover", flyBikes);
}

/**
 * Bumps hover bikes off each other, and then off the context's posts. Run it after HoverSystem.
 *
 * Reads BikeStats. Writes Transform and Hover. Emits `bump`.
 */
export function HoverBumpSystem(context: HoverContext): System {
  return createSystem(context, "Hover", bumpBikes);
}

// The parts of HoverSystem.

/** Moves the surface's clock on. */
export function HoverClockSystem(context: HoverContext): System {
  return createSystem(context, "Hover", advanceClock);
}

/** Starts, pumps, does tricks, drifts and boosts. Emits `start`, `pump`, `trick`, `charge`, `turbo` and `boost`. */
export function HoverRiderSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverRiderSystem));
}

/** Moves each rider's lean toward its control, and values it as a tuck. */
export function HoverTuckSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverTuckSystem));
}

/** Moves bikes up and down, by gravity and the probes' springs. */
export function HoverLiftSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverLiftSystem));
}

/** Tilts hulls by the differences in lift, and by the lean. */
export function HoverTiltSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverTiltSystem));
}

/** Turns the heading. */
export function HoverSteerSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverSteerSystem));
}

/** Derives Transform's pitch and roll from the tilt, and the forward vector from the heading. */
export function HoverPoseSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverPoseSystem));
}

/** Adds thrust, which tapers toward the cap. */
export function HoverThrustSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverThrustSystem));
}

/** Pulls bikes down the slope. */
export function HoverSlopeSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverSlopeSystem));
}

/** Applies forward and lateral drag. */
export function HoverDragSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverDragSystem));
}

/** Moves bikes over the x/z plane by their velocity. */
export function HoverMoveSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverMoveSystem));
}

/** Reads the surface under the probes, where the step ends, and meets steep ground. Emits `bump` at a wall. */
export function HoverProbeSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverProbeSystem));
}

/** Adds and removes Airborne, and judges landings. Emits `launch`, `land` and `crash`. */
export function HoverLandingSystem(context: HoverContext): System {
  return createSystem(context, "Hover", passOf(HOVER_STEPS.HoverLandingSystem));
}
