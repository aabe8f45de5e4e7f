// The best run on each course, which is both its record and its ghost.
import {
  fingerprint,
  InputError,
  type Replay,
  type Result,
  RULES,
  readReplayFile,
  type Setup,
  toReplayFile,
} from "hangtime/modes";
import * as v from "valibot";
import type { Choice } from "../modes/view.ts";
import type { Collection, Store } from "./store.ts";

export interface SavedRun {
  /** When it was set (ms since 1970). */
  at: number;
  /** A replay file. These are the fields that a list of runs needs. */
  replay: { rules: number; result: Pick<Result, "ticks">; course: { mode: string; name?: string } };
}

/** What decides which record a run counts for. */
export interface Contest {
  view: { choices?: readonly Choice[] };
  setup: Setup;
}

/** Filed under `contest/rules`, so that new physics never overwrites a run from the old. */
export const RUNS: Collection<SavedRun> = {
  name: "run",
  schema: v.object({
    at: v.number(),
    replay: v.looseObject({
      rules: v.number(),
      result: v.looseObject({ ticks: v.number() }),
      course: v.looseObject({ mode: v.string(), name: v.optional(v.string()) }),
    }),
  }),
  isWhole: (run) => openRun(run) !== undefined,
  prefers: (stored, incoming) => stored.replay.result.ticks <= incoming.replay.result.ticks,
};

/** Undefined if the run is corrupt. */
export function openRun({ replay }: SavedRun): Replay | undefined {
  try {
    return readReplayFile(replay);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The record under today's physics. */
export function bestTicks(store: Store, contest: Contest): number | undefined {
  return store.get(RUNS, slotOf(contest))?.replay.result.ticks;
}

/** The run to race: today's record, or else the one from the nearest other physics. */
export function bestRun(store: Store, contest: Contest): Replay | undefined {
  const distance = ({ replay }: SavedRun): number => Math.abs(replay.rules - RULES);
  const runs = store.list(RUNS, `${keyOf(contest)}/`).map(([, run]) => run);
  return runs
    .sort((a, b) => distance(a) - distance(b))
    .map(openRun)
    .find(Boolean);
}

/** Keeps a finished run if it is the best so far. A practice run is never kept. */
export async function offerRun(
  store: Store,
  contest: Contest,
  replay: Replay,
  at: number = Date.now(),
): Promise<void> {
  if (replay.practice || !replay.result.finished) return;
  const file = toReplayFile(replay, { compact: true }) as SavedRun["replay"];
  await store.put(RUNS, slotOf(contest, replay.rules), { at, replay: file });
}

/** A player's choices, such as the bike, share one record. Other stats or another start make a new contest. */
export function withoutChoices({ view, setup }: Contest): Setup {
  const chosen = (view.choices ?? []).map(({ field }) => field);
  return Object.fromEntries(
    Object.entries(setup).filter(([field]) => !chosen.includes(field)),
  ) as unknown as Setup;
}

/** Where a contest's record, or its solution, is filed under one version of the physics. */
export function slotOf(contest: Contest, rules: number = RULES): string {
  return `${keyOf(contest)}/${rules}`;
}

function keyOf(contest: Contest): string {
  return fingerprint(withoutChoices(contest));
}
