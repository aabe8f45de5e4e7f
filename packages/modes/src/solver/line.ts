// A line through a course: the autopilot's, bent by a few nudges, as a person's hands could give it.
import { TICKS_PER_SECOND } from "hangtime/sim";
import { type Command, overlay } from "../core/command.ts";
import { LIMITS } from "../core/limits.ts";
import type { Autopilot } from "../core/mode.ts";
import { advance, isFinished } from "../core/play.ts";
import type { Run } from "../core/run.ts";

/** At most eight changes of input a second. */
export const SHORTEST_HOLD = TICKS_PER_SECOND / 8;

/** From tick `from` until tick `to`, the controls in `mask` are `driver`'s and not the autopilot's. */
export interface Nudge {
  from: number;
  to: number;
  mask: number;
  driver: Autopilot;
}

/** What is being held, and the tick from which it may change. */
export interface Hands {
  command: Command;
  freeAt: number;
}

export function createHands(): Hands {
  return { command: 0, freeAt: 0 };
}

/** The next tick's command. The autopilot is not asked while the hands are busy. */
export function nextCommand(
  hands: Hands,
  tick: number,
  autopilot: Autopilot,
  nudges: readonly Nudge[],
): Command {
  if (tick < hands.freeAt) return hands.command;
  let wish = autopilot();
  for (const { from, to, mask, driver } of nudges)
    if (tick >= from && tick < to) wish = overlay(wish, driver(), mask);
  if (wish !== hands.command || tick === 0) {
    hands.command = wish;
    hands.freeAt = tick + SHORTEST_HOLD;
  }
  return wish;
}

/** Follows a line until tick `until`, the finish or a crash, and returns whether it crashed. */
export function follow(
  run: Run,
  hands: Hands,
  autopilot: Autopilot,
  nudges: readonly Nudge[],
  until: number,
  taken?: Command[],
): boolean {
  const end = Math.min(until, LIMITS.ticks);
  while (run.tick < end && !isFinished(run)) {
    const command = nextCommand(hands, run.tick, autopilot, nudges);
    taken?.push(command);
    advance(run, command);
    if (run.events.length === 0) continue;
    for (const { type, entity } of run.events) if (type === "crash" && entity === run.player) return true;
  }
  return false;
}
