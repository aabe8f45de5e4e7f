import { checkStep } from "../../checks.ts";
import { membersOf, type System, tagAirborne } from "../../system.ts";
import { landBmx } from "../landing.ts";
import { type BmxContext, queryBikes } from "./context.ts";

/**
 * Puts bikes down where this step's flight meets the ground, and judges the landing. Run it after
 * LaunchSystem, and before whatever moves them.
 *
 * Reads BmxStats. Writes Transform and Bmx, and removes Airborne. Emits `land` and `crash`.
 */
export function LandingSystem(context: BmxContext): System {
  const { world, components, ground, emit } = context;
  const bikes = queryBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    for (const bike of membersOf(world, bikes)) {
      const event = landBmx(components, bike, ground, dt);
      if (event === undefined) continue;
      tagAirborne(world, components.Airborne, bike);
      emit?.(event);
    }
  };
}
