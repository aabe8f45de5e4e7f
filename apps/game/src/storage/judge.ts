// Whether a kept run can still be a record.
import { MODES, play, runDifferences, underPresentRules } from "hangtime/modes";
import { TICKS_PER_SECOND } from "hangtime/sim";
import { marksAt } from "./marks.ts";
import { openReplay, type ReplayJson, type SavedRun, toReplayJson } from "./saved-run.ts";

/** A run that stands comes back recorded under the present rules, with its track and its marks. */
export type Judgement = Pick<SavedRun, "replay" | "marks" | "checked" | "cause">;

export const DAMAGED = "It is damaged, and cannot be played.";

/** A longer run is left to the worker, since simulating it would hold the page up. */
const QUICK_TICKS = 60 * TICKS_PER_SECOND;

export function isQuick({ result }: Pick<ReplayJson, "result">): boolean {
  return result.ticks <= QUICK_TICKS;
}

/** A later release's judgement is left alone, or a tab of each would undo the other's for ever. */
export function isJudged({ replay, checked = 0 }: SavedRun): boolean {
  return checked >= presentRules(replay);
}

/** Whether it has yet to be simulated: for its judgement, or for the track that a run just ridden lacks. */
export function isWaiting(run: SavedRun): boolean {
  const { replay, checked, cause } = run;
  return !isJudged(run) || (replay.link !== undefined && !cause && checked === presentRules(replay));
}

/** Simulates the whole run. */
export function judge(json: ReplayJson): Judgement {
  const checked = presentRules(json);
  const stored = openReplay({ replay: json });
  if (!stored) return { replay: json, checked, cause: DAMAGED };
  const notStock = whyNotStock(runDifferences(stored));
  if (notStock) return { replay: json, checked, cause: notStock };
  const outcome = underPresentRules(stored);
  if ("cause" in outcome) return { replay: json, checked, cause: `Not a record: ${outcome.cause}.` };
  const marks = marksAt(stored.mode, play(outcome.replay));
  return { replay: toReplayJson(outcome.replay), marks, checked, cause: undefined };
}

export function whyNotStock(differences: readonly string[]): string | undefined {
  return differences.length === 0 ? undefined : `Not a stock run: ${differences.join("; ")}.`;
}

function presentRules({ course }: ReplayJson): number {
  return MODES.find(({ id }) => id === course.mode)?.rules ?? 0;
}
