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
    for (const bike of membersOf(world, bikes)) controlBmx(components, bike, dt);
  };
}
