// What the third control does: a pump on the ground, a pop at a lip, and a grab in the air.
import { readAxis } from "../controls.ts";
import { clamp, larger, smaller } from "../maths.ts";
import type { BmxComponents, BmxEvent } from "./components.ts";

/** By the throttle when it begins: braking, neither, pedalling. `Bmx.grab` counts these from 1. */
export const GRABS = ["no-hander", "tabletop", "superman"] as const;
export type Grab = (typeof GRABS)[number];

export const TRICKS = [...GRABS, "frontflip", "backflip"] as const;
export type Trick = (typeof TRICKS)[number];

/** A shorter crouch has no spring in it (s). */
const LEAST_CROUCH = 0.08;

/**
 * Holding the button starts one stroke of the legs. The work that a stroke does is the extra load of a bend times
 * the legs' travel, so its gain is `pump` for each radian that the ground turns: nothing on a straight, and a
 * loss over a crest. `curvature` is positive on a crest.
 */
export function pumpBmx(
  { Controls, Bmx, BmxStats }: BmxComponents,
  bike: number,
  curvature: number,
  dt: number,
): void {
  Bmx.popFor[bike] = larger(Bmx.popFor[bike] - dt, 0);
  if (!(Controls.hop[bike] > 0)) {
    standUp(Bmx, BmxStats.popWindow[bike], bike);
    Bmx.restFor[bike] = larger(Bmx.restFor[bike] - dt, 0);
    return;
  }
  if (Bmx.crouchedFor[bike] === 0)
    Bmx.strokeFor[bike] = Bmx.restFor[bike] > 0 ? 0 : BmxStats.pumpSeconds[bike];
  const seconds = smaller(dt, Bmx.strokeFor[bike]);
  const limit = BmxStats.pumpLimit[bike];
  const gain = clamp(-BmxStats.pump[bike] * Bmx.speed[bike] * curvature, -limit, limit) * seconds;
  Bmx.speed[bike] += curvature < 0 ? gain * headroom(BmxStats, bike, Bmx.speed[bike]) : gain;
  Bmx.strokeFor[bike] -= seconds;
  Bmx.crouchedFor[bike] += dt;
  Bmx.restFor[bike] = BmxStats.pumpRest[bike];
}

/** A pop is strongest when the button is let go at the very lip, and fades to nothing `popWindow` to either side. */
export function popOrGrab(bikes: BmxComponents, bike: number, dt: number): BmxEvent | undefined {
  const { Controls, Airborne, Bmx, BmxStats } = bikes;
  const window = BmxStats.popWindow[bike];
  Bmx.restFor[bike] = larger(Bmx.restFor[bike] - dt, 0);
  Bmx.popFor[bike] = larger(Bmx.popFor[bike] - dt, 0);
  const isHeld = Controls.hop[bike] > 0;
  if (!isHeld) {
    standUp(Bmx, window, bike);
    Bmx.reachedFor[bike] = Bmx.grab[bike] = 0;
  }
  if (Bmx.popFor[bike] === 0) return isHeld ? reach(bikes, bike, dt) : undefined;
  const off = (Airborne.seconds[bike] + Bmx.popFor[bike] - window) / window;
  const strength = 1 - off * off;
  Bmx.popFor[bike] = 0;
  if (strength <= 0 || BmxStats.pop[bike] === 0 || Bmx.loopRadius[bike] > 0) return undefined;
  Bmx.vy[bike] += BmxStats.pop[bike] * strength;
  return { type: "pop", entity: bike, x: bikes.Transform.x[bike], strength };
}

/** The share of a pump or a push that a bike at this speed gets. */
export function headroom(BmxStats: BmxComponents["BmxStats"], bike: number, speed: number): number {
  return clamp(2.5 * (1 - Math.abs(speed) / BmxStats.boostCap[bike]), 0, 1);
}

function standUp(Bmx: BmxComponents["Bmx"], popWindow: number, bike: number): void {
  if (Bmx.crouchedFor[bike] >= LEAST_CROUCH) Bmx.popFor[bike] = popWindow;
  Bmx.crouchedFor[bike] = 0;
  Bmx.strokeFor[bike] = 0;
}

/** The hands leave the bars only once it is too late for a pop, so an early press for the next pump is safe. */
function reach(
  { Transform, Controls, Bmx, BmxStats }: BmxComponents,
  bike: number,
  dt: number,
): BmxEvent | undefined {
  Bmx.reachedFor[bike] += dt;
  const held = Bmx.reachedFor[bike] - BmxStats.popWindow[bike];
  if (held < 0 || BmxStats.grabSeconds[bike] === 0) return undefined;
  Bmx.crouchedFor[bike] = 0;
  Bmx.grab[bike] ||= 2 + Math.round(readAxis(Controls.throttle, bike));
  const bit = 1 << (Bmx.grab[bike] - 1);
  if (held < BmxStats.grabSeconds[bike] || Bmx.grabbed[bike] & bit) return undefined;
  Bmx.grabbed[bike] |= bit;
  return { type: "grab", entity: bike, x: Transform.x[bike], grab: GRABS[Bmx.grab[bike] - 1] };
}

/** Remembers a landed flight's tricks. `turns` is negative for frontflips. `worth` is its push, in turns. */
export function landTricks(
  { Bmx, BmxStats }: BmxComponents,
  bike: number,
  turns: number,
): { worth: number; grabs: Grab[]; repeats: Trick[] } {
  const done = Bmx.grabbed[bike] | (turns < 0 ? 8 : turns > 0 ? 16 : 0);
  const repeated = done & Bmx.lastTricks[bike];
  let worth = Bmx.rings[bike] * BmxStats.ringPush[bike];
  for (let i = 0; done >> i > 0; i++) {
    const fresh = i < GRABS.length ? BmxStats.grabPush[bike] : Math.abs(turns);
    if (done & (1 << i)) worth += repeated & (1 << i) ? fresh * BmxStats.repeatPush[bike] : fresh;
  }
  if (done > 0) Bmx.lastTricks[bike] = done;
  return {
    worth,
    grabs: GRABS.filter((_, i) => done & (1 << i)),
    repeats: TRICKS.filter((_, i) => repeated & (1 << i)),
  };
}
