// Runs from other rules are simulated again, one at a time and off the main thread. Each answer is stored as it comes.
import { isJudged, type Judgement } from "./judge.ts";
import { keepJudgement } from "./runs.ts";
import { RUNS } from "./saved-run.ts";
import type { Store } from "./store.ts";

/**
 * Goes through what is waiting, and through whatever an import or another tab adds later. If the worker
 * cannot run it is never asked again, and `bestRun` judges each record when it is next raced.
 */
export function recheckRuns(store: Store, startWorker: () => Worker): void {
  let worker: Worker | undefined;

  function judgeNext(): void {
    const waiting = store.list(RUNS).find(([, run]) => !isJudged(run));
    if (!waiting) {
      worker?.terminate();
      worker = undefined;
      store.tellWatchers();
      return;
    }
    const [key, { replay }] = waiting;
    worker ??= startWorker();
    worker.onmessage = ({ data }: MessageEvent<Judgement>): void =>
      void keepJudgement(store, key, data).then(judgeNext);
    worker.postMessage({ replay });
  }

  function wake(): void {
    if (!worker && !store.list(RUNS).every(([, run]) => isJudged(run))) judgeNext();
  }

  store.watch(wake);
  wake();
}
