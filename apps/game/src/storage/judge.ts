// Whether a kept run can still be a record.
import { MODES, runDifferences, underPresentRules } from "hangtime/modes";
import { openReplay, type ReplayJson, type SavedRun, toReplayJson } from "./saved-run.ts";

/** A run that stands comes back recorded under the present rules. */
export type Judgement = Pick<SavedRun, "replay" | "checked" | "cause">;

/** A later release's judgement is left alone, or a tab of each would undo the other's for ever. */
export function isJudged({ replay, checked = 0 }: SavedRun): boolean {
  return checked >= presentRules(replay);
}

/** Simulates the whole run. */
export function judge(json: ReplayJson): Judgement {
  const checked = presentRules(json);
  const stored = openReplay({ replay: json });
  if (!stored) return { replay: json, checked, cause: "It is damaged, and cannot be played." };
  const notStock = whyNotStock(runDifferences(stored));
  if (notStock) return { replay: json, checked, cause: notStock };
  const outcome = underPresentRules(stored);
  if ("cause" in outcome) return { replay: json, checked, cause: `Not a record: ${outcome.cause}.` };
  return { replay: toReplayJson(outcome.replay), checked, cause: undefined };
}

export function whyNotStock(differences: readonly string[]): string | undefined {
  return differences.length === 0 ? undefined : `Not a stock run: ${differences.join("; ")}.`;
}

function presentRules({ course }: ReplayJson): number {
  return MODES.find(({ id }) => id === course.mode)?.rules ?? 0;
}
