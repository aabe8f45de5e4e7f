import { restore, snapshot, TICKS_PER_SECOND } from "hangtime/sim";
import { hasFinish, searchFor } from "../core/goal.ts";
import type { RunSpec } from "../core/mode.ts";
import { InputError } from "../formats/validate.ts";
import { type Replay, recordReplay } from "../replay/replay.ts";
import { ideasFor } from "./ideas.ts";
import { type Effort, type Outcome, type Stuck, search } from "./search.ts";

export type Solution = { replay: Replay; stuck?: undefined } | { replay?: undefined; stuck: Stuck };

export interface SolveOptions {
  /** The ticks that it may simulate in looking for a faster line. Defaults to the mode's own figure. */
  budget?: number;
  /** Told the share of the work that is done. */
  onProgress?(share: number): void;
}

/** Tries at each decision. With budget for fewer, decisions are spread further apart instead. */
const FEWEST_TRIES = 6;
const SHORTEST_STRIDE = TICKS_PER_SECOND / 4;
const MENDING = { stride: TICKS_PER_SECOND / 2, tries: 0, horizon: 5 * TICKS_PER_SECOND, deadline: Infinity };
/** The share of the work that finding any line at all usually is. */
const FIRST_PASS = 0.1;

/**
 * Finds a run that finishes with no crash, with at most eight changes of input a second, or the place where
 * none could go on. Its work is counted in ticks and its chance is seeded, so the answer is the same everywhere.
 */
export function solve({ mode, setup, courseId }: RunSpec, options: SolveOptions = {}): Solution {
  if (!hasFinish(mode, setup.course))
    throw new InputError(mode.search.goal, "missing; a free ride has no finish to reach");
  if ((setup.seats ?? 1) !== 1) throw new InputError("seats", "the solver rides alone");
  const hints = searchFor(mode, setup.course);
  const { budget = hints.budget, onProgress } = options;
  const run = mode.create(setup);
  const start = snapshot(run);
  const { judge, styles } = hints.guide(run);
  const problem = {
    mode,
    run,
    autopilot: mode.autopilot(run),
    ideas: ideasFor(hints.moves, styles),
    judge,
  };

  function pass(effort: Effort, from: number, to: number): Outcome {
    restore(run, start);
    return search(problem, effort, (share) => onProgress?.(from + (to - from) * share));
  }

  // First any line at all: the autopilot's own, mended where it goes wrong.
  const first = pass({ ...MENDING, rescue: hints.budget }, 0, FIRST_PASS);
  if ("stuck" in first) return first;

  // Then a faster one, with the budget spread along the course.
  let { commands } = first;
  const deadline = commands.length;
  const horizon = Math.min(hints.horizon, deadline);
  const trialsPerTick = budget / (horizon * (deadline - horizon / 2));
  const stride = Math.max(SHORTEST_STRIDE, Math.ceil((FEWEST_TRIES + 1) / trialsPerTick));
  if (stride <= horizon) {
    const tries = Math.floor(trialsPerTick * stride) - 1;
    const second = pass({ stride, tries, horizon, deadline, rescue: budget / 4 }, FIRST_PASS, 1);
    if ("commands" in second && second.commands.length < deadline) commands = second.commands;
  }
  return { replay: recordReplay({ mode, setup, courseId, commands: Uint32Array.from(commands) }) };
}
