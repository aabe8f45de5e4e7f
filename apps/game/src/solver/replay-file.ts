import { type Claim, canSimulate, type Replay, writeLink, writeReplayFile } from "hangtime/modes";
import { isQuick } from "../storage/judge.ts";
import { fileOfLink } from "../storage/replay-file.ts";
import SimulationWorker from "./worker.ts?worker&inline";

/** The text of a run's replay file. A long one is made off the main thread, unless the worker fails. */
export async function replayFileOf(run: Claim | Replay): Promise<string> {
  if ("track" in run && (isQuick(run) || !canSimulate(run))) return writeReplayFile(run);
  const link = writeLink(run, { base: "" });
  if (isQuick(run)) return fileOfLink(link);
  const worker = new SimulationWorker();
  const text = await new Promise<string | undefined>((resolve) => {
    worker.onmessage = ({ data }): void => resolve(data);
    worker.onerror = (): void => resolve(undefined);
    worker.postMessage({ link });
  });
  worker.terminate();
  return text ?? fileOfLink(link);
}
