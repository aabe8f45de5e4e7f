import { checkStep, refuseControls } from "../../checks.ts";
import { membersOf, type System } from "../../system.ts";
import { controlBmx } from "../rider.ts";
import { type BmxContext, queryBikes } from "./context.ts";

/**
 * Pedals, brakes, spins and remounts.
 *
 * Reads Controls, Airborne and BmxStats. Writes Bmx.
 */
export function RiderSystem(context: BmxContext): System {
  const { world, components } = context;
  const bikes = queryBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    for (const bike of membersOf(world, bikes)) {
      if (Number.isNaN(components.Controls.throttle[bike])) refuseControls(bike);
      controlBmx(components, bike, dt);
    }
  };
}
