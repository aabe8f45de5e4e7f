// What the solver tries in place of the autopilot.
import { nextRandom, type Random, TICKS_PER_SECOND } from "hangtime/sim";
import { type Input, maskOf, toCommand } from "../core/command.ts";
import type { Autopilot } from "../core/mode.ts";
import { pick } from "../generation/compose.ts";
import { type Nudge, SHORTEST_HOLD } from "./line.ts";

/** A nudge that has not been given its time yet. It will last up to `longest` ticks. */
export interface Idea extends Pick<Nudge, "mask" | "driver"> {
  longest: number;
}

const EVERY_CONTROL = -1;
/** A move is a flick, while a style needs time to show. */
const LONGEST = { move: TICKS_PER_SECOND, style: 8 * TICKS_PER_SECOND };

export function ideasFor(moves: readonly Input[], styles: readonly Autopilot[] = []): Idea[] {
  return [
    ...moves.map((move) => {
      const command = toCommand(move);
      return { mask: maskOf(move), driver: () => command, longest: LONGEST.move };
    }),
    ...styles.map((driver) => ({ mask: EVERY_CONTROL, driver, longest: LONGEST.style })),
  ];
}

/** It starts within `stride` ticks of `tick`. Nudges grow longer with each setback, since small ones have failed. */
export function randomNudge(
  ideas: readonly Idea[],
  random: Random,
  tick: number,
  stride: number,
  setbacks: number,
): Nudge {
  const { mask, driver, longest } = pick(random, ideas);
  const from = tick + Math.floor(nextRandom(random) * stride);
  const length = Math.floor(nextRandom(random) * nextRandom(random) * longest * (1 + setbacks));
  return { from, to: from + SHORTEST_HOLD + length, mask, driver };
}
