import { checkStep } from "../../checks.ts";
import { membersOf, type System, tagAirborne } from "../../system.ts";
import { launchBmx } from "../launch.ts";
import { type BmxContext, queryBikes } from "./context.ts";

/**
 * Takes bikes off the ground at the first lip in this step that they cannot hold. Run it before
 * whatever moves them.
 *
 * Reads BmxStats. Writes Transform and Bmx, and adds Airborne. Emits `launch`.
 */
export function LaunchSystem(context: BmxContext): System {
  const { world, components, ground, emit } = context;
  const bikes = queryBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    for (const bike of membersOf(world, bikes)) {
      const event = launchBmx(components, bike, ground, dt);
      if (event === undefined) continue;
      tagAirborne(world, components.Airborne, bike);
      emit?.(event);
    }
  };
}
