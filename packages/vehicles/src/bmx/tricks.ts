import type { BmxComponents } from "./components.ts";

/** By the throttle when it begins: braking, neither, pedalling. `Bmx.grab` counts these from 1. */
export const GRABS = ["no-hander", "tabletop", "superman"] as const;
export type Grab = (typeof GRABS)[number];

export const TRICKS = [...GRABS, "frontflip", "backflip"] as const;
export type Trick = (typeof TRICKS)[number];

/** Their bits in `Bmx.lastTricks`. */
const FRONTFLIP = 8;
const BACKFLIP = 16;

/** Remembers a landed flight's tricks. `turns` is negative for frontflips. `worth` is its push, in turns. */
export function landTricks(
  { Bmx, BmxStats }: BmxComponents,
  bike: number,
  turns: number,
): { worth: number; grabs: Grab[]; repeats: Trick[] } {
  const done = Bmx.grabbed[bike] | (turns < 0 ? FRONTFLIP : turns > 0 ? BACKFLIP : 0);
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
