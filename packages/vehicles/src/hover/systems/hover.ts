import { checkStep } from "../../checks.ts";
import { membersOf, type System, tagAirborne } from "../../system.ts";
import { checkHoverControls } from "../site.ts";
import { stepHover } from "../step.ts";
import { type HoverContext, queryHoverBikes } from "./context.ts";

/**
 * Moves the surface's clock on, and flies every hover bike over it. It needs no other system.
 *
 * Reads Controls and BikeStats. Writes Transform, Hover and HoverProbes, and adds and removes Airborne.
 * Emits `launch`, `land`, `charge`, `turbo` and `boost`.
 */
export function HoverSystem(context: HoverContext): System {
  const { world, components, surface, emit } = context;
  const bikes = queryHoverBikes(context);
  return (dt: number): void => {
    checkStep(dt);
    surface.clock[0] += dt;
    for (const bike of membersOf(world, bikes)) {
      checkHoverControls(components, bike);
      if (stepHover(components, bike, surface, dt, emit)) tagAirborne(world, components.Airborne, bike);
    }
  };
}
