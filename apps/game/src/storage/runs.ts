// The best run in each contest, which is both its record and its ghost, and the runs that are kept only to be watched.
import {
  contestOf,
  isStock,
  MEDALS,
  type Medal,
  medalFor,
  medalTicks,
  type Replay,
  type RunSpec,
  setupDifferences,
} from "hangtime/modes";
import type { Reader, Writer } from "./entries.ts";
import { idFor } from "./ids.ts";
import { isJudged, type Judgement, judge } from "./judge.ts";
import { openReplay, RUNS, type SavedRun, SOLUTIONS, solutionKey, toReplayJson } from "./saved-run.ts";
import type { Store } from "./store.ts";

type Filed = [key: string, run: SavedRun];

export interface RunRow {
  id: string;
  at: number;
  mode: string;
  name?: string;
  ticks: number;
  bike?: string;
  rivals?: boolean;
  medal?: Medal;
  /** A sentence. */
  whyNotRecord?: string;
}

export function bestTicks(store: Reader, spec: RunSpec): number | undefined {
  return contenders(runsFor(store, spec))[0]?.[1].replay.result.ticks;
}

export function recordId(store: Reader, spec: RunSpec): string | undefined {
  const [record] = contenders(runsFor(store, spec));
  return record && idOf(record[0]);
}

/** The record, under the present rules. One that is still waiting for its re-check gets it here. */
export function bestRun(store: Store, spec: RunSpec): Replay | undefined {
  for (const [key, run] of runsFor(store, spec))
    if (!isJudged(run) && !run.cause) void keepJudgement(store, key, judge(run.replay));
  return playableRecord(runsFor(store, spec))?.replay;
}

/** The best medal ever awarded in a contest, even to a run that later rules took the record from. */
export function medalOf(store: Reader, spec: RunSpec): Medal | undefined {
  return bestMedal(...runsFor(store, spec).map(([, run]) => run.medal));
}

/** Keeps a stock run if it beats the record, and in its place. */
export async function offerRun(store: Store, replay: Replay, at: number = Date.now()): Promise<void> {
  const { ticks } = replay.result;
  if (!isStock(replay) || ticks >= (bestRun(store, replay)?.result.ticks ?? Infinity)) return;
  const contest = contestOf(replay);
  const run: SavedRun = { at, replay: toReplayJson(replay), checked: replay.rules };
  const medal = earnedMedal(replay, ticks, store.get(SOLUTIONS, solutionKey(replay))?.ticks);
  await store.update(`${RUNS.name}/${contest}/`, (writer) => {
    const runs = writer.list(RUNS, `${contest}/`);
    const record = playableRecord(runs);
    if (record && record.replay.result.ticks <= ticks) return;
    // Any ahead of the record are damaged, and go with it.
    const ahead = contenders(runs);
    const beaten = record ? ahead.slice(0, record.place + 1) : ahead;
    for (const [key] of beaten) writer.remove(RUNS, key);
    writer.put(RUNS, `${contest}/${idFor(`${contest}/${at}/${ticks}`)}`, {
      ...run,
      medal: bestMedal(medal, ...beaten.map(([, old]) => old.medal)),
    });
  });
}

/** Gives the record the medal that it earns against the solver's time, unless it has a better one. */
export async function awardMedal(store: Store, spec: RunSpec, solverTicks: number): Promise<void> {
  if (runsFor(store, spec).length === 0) return;
  const contest = contestOf(spec);
  await store.update(`${RUNS.name}/${contest}/`, (writer) => {
    const [record] = contenders(writer.list(RUNS, `${contest}/`).filter(([, run]) => isJudged(run)));
    if (record) raiseMedal(writer, record, earnedMedal(spec, record[1].replay.result.ticks, solverTicks));
  });
}

/** Stores what a re-check found, unless the run has gone in the meantime. */
export function keepJudgement(store: Store, key: string, judgement: Judgement): Promise<void> {
  const { replay, checked, cause } = judgement;
  const solved = cause ? undefined : store.get(SOLUTIONS, `${key.split("/")[0]}/${checked}`);
  const spec = solved && openReplay(judgement);
  const medal = spec && earnedMedal(spec, replay.result.ticks, solved.ticks);
  return store.update(`${RUNS.name}/${key}`, (writer) => {
    const run = writer.get(RUNS, key);
    if (run) writer.put(RUNS, key, { ...run, ...judgement, medal: bestMedal(run.medal, medal) });
  });
}

export function raiseMedal(writer: Writer, [key, run]: Filed, medal: Medal | undefined): void {
  if (bestMedal(run.medal, medal) !== run.medal) writer.put(RUNS, key, { ...run, medal });
}

export function earnedMedal({ mode }: RunSpec, ticks: number, solverTicks?: number): Medal | undefined {
  return solverTicks === undefined ? undefined : medalFor(medalTicks(mode, solverTicks), ticks);
}

/** Every kept run, or those of one contest, newest first. */
export function listRuns(store: Reader, spec?: RunSpec): RunRow[] {
  const runs = spec ? runsFor(store, spec) : store.list(RUNS);
  // Slowest first, so that the map ends with each contest's fastest.
  const records = new Map(
    contenders(runs)
      .map(([key]) => [key.split("/")[0], key] as const)
      .reverse(),
  );
  const rows = runs.map(([key, { at, replay, medal, cause }]): RunRow => {
    const { course, result, bike, rivals } = replay;
    const isRecord = records.get(key.split("/")[0]) === key;
    const whyNotRecord = cause ?? (isRecord ? undefined : "Another run holds this course's record.");
    const { mode, name } = course;
    return { id: idOf(key), at, mode, name, ticks: result.ticks, bike, rivals, medal, whyNotRecord };
  });
  return rows.sort((a, b) => b.at - a.at);
}

/** Undefined if the run has gone, or is damaged. */
export function openRun(store: Reader, id: string): Replay | undefined {
  const found = findRun(store, id);
  return found && openReplay(found[1]);
}

export function removeRun(store: Store, id: string): Promise<void> {
  const found = findRun(store, id);
  return store.write((writer) => found && writer.remove(RUNS, found[0]));
}

/** A set-up that is not stock has no record: its times compare with nothing. */
function runsFor(store: Reader, spec: RunSpec): Filed[] {
  const runs = store.list(RUNS, `${contestOf(spec)}/`);
  return runs.length > 0 && setupDifferences(spec).length > 0 ? [] : runs;
}

/** The runs that could be a record, fastest first. The earlier wins a tie. */
function contenders(runs: Filed[]): Filed[] {
  return runs
    .filter(([, run]) => !run.cause)
    .sort(([, a], [, b]) => a.replay.result.ticks - b.replay.result.ticks || a.at - b.at);
}

function playableRecord(runs: Filed[]): { replay: Replay; place: number } | undefined {
  for (const [place, [, run]] of contenders(runs).entries()) {
    const replay = openReplay(run);
    if (replay) return { replay, place };
  }
  return undefined;
}

function findRun(store: Reader, id: string): Filed | undefined {
  return store.list(RUNS).find(([key]) => idOf(key) === id);
}

function idOf(key: string): string {
  return key.split("/")[1];
}

function bestMedal(...medals: (Medal | undefined)[]): Medal | undefined {
  return MEDALS.findLast((medal) => medals.includes(medal));
}
