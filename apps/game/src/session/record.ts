import type { RunSpec } from "hangtime/modes";
import { listRuns } from "../storage/runs.ts";
import type { Store } from "../storage/store.ts";
import { formatTime } from "../widgets/format.ts";
import { choiceLabels, dotted } from "./describe.ts";

/** The player's record in a contest, as it is shown. */
export interface ShownRecord {
  time: string;
  /** The bike and the event that set it, in a mode that has them. */
  choices: string;
}

export function recordIn(store: Store, spec: RunSpec): ShownRecord | undefined {
  const row = listRuns(store, spec).find(({ whyNotRecord }) => !whyNotRecord);
  if (!row) return undefined;
  const setup = { course: spec.setup.course, bike: row.bike, rivals: row.rivals };
  return { time: formatTime(row.ticks), choices: dotted(...choiceLabels({ mode: spec.mode, setup })) };
}

/** A sentence on the player's best, or on why the run that was their best no longer stands. */
export function recordSentence(store: Store, spec: RunSpec): string | undefined {
  const record = recordIn(store, spec);
  if (record) return `Your best is ${record.time}${record.choices && ` (${record.choices})`}.`;
  const [fallen] = listRuns(store, spec);
  return fallen && `Your ${formatTime(fallen.ticks)} is in Replays. ${fallen.whyNotRecord}`;
}
