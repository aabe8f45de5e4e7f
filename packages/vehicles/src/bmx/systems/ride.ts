import { checkStep } from "../../checks.ts";
import { membersOf, type System } from "../../system.ts";
import { rideBmx } from "../ride.ts";
import { type BmxContext, queryBikes } from "./context.ts";

/**
 * Moves bikes along the ground. Run it after LaunchSystem and LandingSystem.
 *
 * Reads Airborne and BmxStats. Writes Transform and Bmx.
 */
export function RideSystem(context: BmxContext): System {
  const { world, components, ground } = context;
  const bikes = queryBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    for (const bike of membersOf(world, bikes)) rideBmx(components, bike, ground, dt);
  };
}
