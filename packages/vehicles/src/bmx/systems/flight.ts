import { checkStep } from "../../checks.ts";
import { membersOf, type System } from "../../system.ts";
import { flyBmx } from "../flight.ts";
import { type BmxContext, queryBikes } from "./context.ts";

/**
 * Moves bikes through the air. Run it after LaunchSystem and LandingSystem.
 *
 * Reads BmxStats. Writes Transform, Bmx and Airborne.seconds.
 */
export function FlightSystem(context: BmxContext): System {
  const { world, components } = context;
  const bikes = queryBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    for (const bike of membersOf(world, bikes)) flyBmx(components, bike, dt);
  };
}
