// Runs from other rules, and runs just ridden, are simulated one at a time and off the main thread. Each answer is stored as it comes.
import { isWaiting, type Judgement, judge } from "./judge.ts";
import { keepJudgement } from "./runs.ts";
import { RUNS } from "./saved-run.ts";
import type { Store } from "./store.ts";

/**
 * Goes through what is waiting, and through whatever an import or another tab adds later. Where the page
 * may start no worker, it does the work itself.
 */
export function recheckRuns(store: Store, startWorker: () => Worker): void {
  let worker: Worker | undefined;

  function judgeNext(): void {
    const waiting = store.list(RUNS).find(([, run]) => isWaiting(run));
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
    worker.onerror = (): void => {
      worker?.terminate();
      worker = undefined;
      void keepJudgement(store, key, judge(replay)).then(store.tellWatchers);
    };
    worker.postMessage({ replay });
  }

  function wake(): void {
    if (!worker && store.list(RUNS).some(([, run]) => isWaiting(run))) judgeNext();
  }

  store.watch(wake);
  wake();
}
