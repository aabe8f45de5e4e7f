import { hasFinish } from "hangtime/modes";
import type { Match } from "../session/match.ts";
import type { App } from "../shell/app.ts";
import { slotOf, withoutChoices } from "../storage/runs.ts";
import { SOLUTIONS, type Solved } from "../storage/solutions.ts";
import type { Report, Verdict } from "./worker.ts";
import SolverWorker from "./worker.ts?worker&inline";

interface Job {
  key: string;
  verdict: Promise<Verdict | undefined>;
  onProgress?(percent: number): void;
  cancel(): void;
}

/** One course is solved at a time: the one that the player is looking at. */
let current: Job | undefined;

export function solvedAlready({ saves }: App, match: Match): Solved | undefined {
  return saves.store.get(SOLUTIONS, slotOf(match));
}

/** Solves a course off the main thread. Undefined for a free ride, or if another course took its turn. */
export async function solveMatch(
  app: App,
  match: Match,
  onProgress?: (percent: number) => void,
): Promise<Verdict | undefined> {
  const key = slotOf(match);
  const solved = app.saves.store.get(SOLUTIONS, key);
  if (solved) return { solved };
  if (!hasFinish(match.view.mode, match.setup.course)) return undefined;
  if (current?.key !== key) {
    stopSolving();
    current = startJob(app, match, key);
  }
  current.onProgress = onProgress ?? current.onProgress;
  return current.verdict;
}

export function stopSolving(): void {
  current?.cancel();
  current = undefined;
}

function startJob({ saves }: App, match: Match, key: string): Job {
  const worker = new SolverWorker();
  let settle: (verdict?: Verdict) => void;
  const verdict = new Promise<Verdict | undefined>((resolve) => {
    settle = resolve;
  }).finally(() => worker.terminate());
  const job: Job = { key, verdict, cancel: () => settle() };
  worker.addEventListener("error", job.cancel);
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    if ("percent" in data) return job.onProgress?.(data.percent);
    // An unnamed course may be one of a hundred drafts, and its link holds the whole of it.
    if ("solved" in data && match.courseId) void saves.store.put(SOLUTIONS, key, data.solved);
    settle(data);
  });
  worker.postMessage({ setup: withoutChoices(match), courseId: match.courseId });
  return job;
}
