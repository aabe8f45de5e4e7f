import { hasFinish } from "hangtime/modes/internal";
import type { App } from "../app.ts";
import type { Outing } from "../outing.ts";
import { slotOf, withoutChoices } from "../saves/runs.ts";
import { SOLUTIONS, type Solved } from "../saves/solutions.ts";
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

export function solvedAlready({ saves }: App, outing: Outing): Solved | undefined {
  return saves.store.get(SOLUTIONS, slotOf(outing));
}

/** Solves a course off the main thread. Undefined for a free ride, or if another course took its turn. */
export async function solveOuting(
  app: App,
  outing: Outing,
  onProgress?: (percent: number) => void,
): Promise<Verdict | undefined> {
  const key = slotOf(outing);
  const solved = app.saves.store.get(SOLUTIONS, key);
  if (solved) return { solved };
  if (!hasFinish(outing.view.mode, outing.setup.course)) return undefined;
  if (current?.key !== key) {
    stopSolving();
    current = startJob(app, outing, key);
  }
  current.onProgress = onProgress ?? current.onProgress;
  return current.verdict;
}

export function stopSolving(): void {
  current?.cancel();
  current = undefined;
}

function startJob({ saves }: App, outing: Outing, key: string): Job {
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
    if ("solved" in data && outing.courseId) void saves.store.put(SOLUTIONS, key, data.solved);
    settle(data);
  });
  worker.postMessage({ setup: withoutChoices(outing), courseId: outing.courseId });
  return job;
}
