import { contestOf, hasFinish, type Setup } from "hangtime/modes";
import type { Match } from "../session/match.ts";
import { keepSolution, type Solved, solutionOf } from "../storage/solutions.ts";
import type { Store } from "../storage/store.ts";
import type { Report, Verdict } from "./worker.ts";
import SolverWorker from "./worker.ts?worker&inline";

/** Solves one course at a time, off the main thread: the one that the player is looking at. */
export interface Solver {
  /** What is known without any work. */
  known(match: Match): Solved | undefined;
  /** Undefined for a free ride, or if another course took its turn. */
  solve(match: Match, onProgress?: (percent: number) => void): Promise<Verdict | undefined>;
  stop(): void;
}

interface Job {
  key: string;
  verdict: Promise<Verdict | undefined>;
  onProgress?(percent: number): void;
  cancel(): void;
}

export function createSolver(store: Store): Solver {
  let current: Job | undefined;
  const known = (match: Match): Solved | undefined => solutionOf(store, match);

  function stop(): void {
    current?.cancel();
    current = undefined;
  }

  return {
    known,
    stop,
    async solve(match, onProgress): Promise<Verdict | undefined> {
      const solved = known(match);
      if (solved) return { solved };
      if (!hasFinish(match.view.mode, match.setup.course)) return undefined;
      const key = contestOf(match) + JSON.stringify({ ...withoutChoices(match), course: undefined });
      if (current?.key !== key) {
        stop();
        current = startJob(store, match, key);
      }
      current.onProgress = onProgress ?? current.onProgress;
      return current.verdict;
    },
  };
}

function startJob(store: Store, match: Match, key: string): Job {
  const worker = new SolverWorker();
  let settle: (verdict?: Verdict) => void;
  const verdict = new Promise<Verdict | undefined>((resolve) => {
    settle = resolve;
  }).finally(() => worker.terminate());
  const job: Job = { key, verdict, cancel: () => settle() };
  worker.addEventListener("error", job.cancel);
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    if ("percent" in data) return job.onProgress?.(data.percent);
    if ("solved" in data) void keepSolution(store, match, data.solved);
    settle(data);
  });
  worker.postMessage({ setup: withoutChoices(match), courseId: match.courseId });
  return job;
}

/** Medals are the same whatever a player picks, such as the bike. */
function withoutChoices({ view, setup }: Match): Setup {
  const chosen = (view.choices ?? []).map(({ field }) => field);
  return Object.fromEntries(
    Object.entries(setup).filter(([field]) => !chosen.includes(field)),
  ) as unknown as Setup;
}
