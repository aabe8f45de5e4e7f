// Flips and rolls, as a rover and a hover bike both count them.
import type { Column } from "./columns.ts";

export const TURN_TRICKS = ["frontflip", "backflip", "left roll", "right roll"] as const;
export type TurnTrick = (typeof TURN_TRICKS)[number];

/** A flight's whole turns. Positive flips are backward, and positive rolls are to the right. */
export interface Turns {
  flips: number;
  rolls: number;
}

/**
 * Remembers a landed flight's tricks in `lastTricks`, as a bit for each. `worth` is in turns, of which one that the
 * last flight with any had too counts as `repeatShare`, and a roll as `rollShare`.
 */
export function landTricks(
  lastTricks: Column,
  entity: number,
  { flips, rolls }: Turns,
  repeatShare: number,
  rollShare = 1,
): { worth: number; repeats: TurnTrick[] } {
  const repeats: TurnTrick[] = [];
  let worth = 0;
  let done = 0;
  [-flips, flips, -rolls, rolls].forEach((turns, i) => {
    if (turns <= 0) return;
    const isRepeat = (lastTricks[entity] & (1 << i)) !== 0;
    if (isRepeat) repeats.push(TURN_TRICKS[i]);
    worth += (isRepeat ? turns * repeatShare : turns) * (i < 2 ? 1 : rollShare);
    done |= 1 << i;
  });
  if (done > 0) lastTricks[entity] = done;
  return { worth, repeats };
}
