import { readAxis } from "../controls.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";
import { GRABS } from "./tricks.ts";

/**
 * Holding the third control in the air grabs. The hands leave the bars only once it is too late for a pop, so an
 * early press for the next pump is safe.
 */
export function holdGrab(
  { Transform, Controls, Bmx, BmxStats }: BmxComponents,
  bike: number,
  dt: number,
): BmxEvent | undefined {
  if (!(Controls.hop[bike] > 0)) return undefined;
  Bmx.reachedFor[bike] += dt;
  const held = Bmx.reachedFor[bike] - BmxStats.popWindow[bike];
  if (held < 0 || BmxStats.grabSeconds[bike] === 0) return undefined;
  Bmx.crouchedFor[bike] = 0;
  const throttle = readAxis(Controls.throttle, bike);
  Bmx.grab[bike] ||= throttle <= -0.5 ? 1 : throttle < 0.5 ? 2 : 3;
  const bit = 1 << (Bmx.grab[bike] - 1);
  if (held < BmxStats.grabSeconds[bike] || Bmx.grabbed[bike] & bit) return undefined;
  Bmx.grabbed[bike] |= bit;
  return { type: "grab", entity: bike, x: Transform.x[bike], grab: GRABS[Bmx.grab[bike] - 1] };
}
