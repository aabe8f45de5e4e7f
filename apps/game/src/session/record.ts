import type { RunSpec } from "hangtime/modes";
import { bestMarks, listRuns, recordRow } from "../storage/runs.ts";
import type { Store } from "../storage/store.ts";
import { markText } from "../widgets/marks.ts";
import { choiceLabels, dotted } from "./describe.ts";

/** The player's records in a contest, as they are shown. */
export interface ShownRecord {
  /** The best time or, on an endless course, the best distance. */
  best: string;
  /** The bike and the event that set it, in a mode that has them. */
  choices: string;
  score?: number;
}

export function recordIn(store: Store, spec: RunSpec): ShownRecord | undefined {
  const row = recordRow(store, spec);
  if (!row) return undefined;
  const setup = { course: spec.setup.course, bike: row.bike, rivals: row.rivals };
  return {
    best: markText(row.marks) as string,
    choices: dotted(...choiceLabels({ mode: spec.mode, setup })),
    score: bestMarks(store, spec).score,
  };
}

/** A sentence on the player's best, or on why the run that was their best no longer stands. */
export function recordSentence(store: Store, spec: RunSpec): string | undefined {
  const record = recordIn(store, spec);
  if (record) return `Your best is ${record.best}${record.choices && ` (${record.choices})`}.`;
  const [fallen] = listRuns(store, spec);
  return fallen && `Your ${markText(fallen.marks)} is in Replays. ${fallen.whyNotRecord}`;
}
