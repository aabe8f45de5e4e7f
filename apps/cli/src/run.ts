import { isFinished, type Run, readReplayFile, readScenario, type Scenario } from "hangtime/modes";
import { createRecorder, driverFor, driveTick, isReplayFile, toHeldInputs } from "hangtime/modes/internal";
import { hash } from "hangtime/sim";
import { concerning, readJson, saveReplay } from "./files.ts";
import { jsonLine, print, type Terminal } from "./terminal.ts";

export interface RunFlags {
  trace?: boolean;
  quiet?: boolean;
  record?: string;
}

/** Lines are written in batches of about this many characters: a write for each would be most of the cost. */
const BATCH = 65_536;

export async function runScenario(
  path: string,
  { trace, quiet, record }: RunFlags,
  { stdout }: Terminal,
): Promise<void> {
  const scenario = await concerning(path, async () => readRunnable(await readJson(path)));
  const { mode } = scenario;
  const run = mode.create(scenario.setup);
  const driver = driverFor(scenario, run);
  const recorder = record === undefined ? undefined : createRecorder(scenario, run);

  /** Simulates until there is a batch to write. An empty one means that the run is over. */
  function nextBatch(): string {
    let lines = "";
    while (lines.length < BATCH) {
      const command = driveTick(run, driver);
      if (command === undefined) break;
      recorder?.afterTick(command);
      if (quiet) continue;
      lines += eventLines(run);
      if (trace) lines += jsonLine({ tick: run.tick, event: "pose", ...mode.pose(run) });
    }
    return lines;
  }

  for (let lines = nextBatch(); lines !== ""; lines = nextBatch()) await print(stdout, lines);
  if (recorder && record !== undefined) await saveReplay(record, recorder.finish());
  const result = { finished: isFinished(run), hash: hash(run) };
  await print(
    stdout,
    jsonLine({ tick: run.tick, event: "end", ...mode.pose(run), ...result, ...mode.summary(run) }),
  );
}

/** A replay is a scenario too. */
function readRunnable(json: unknown): Scenario {
  if (!isReplayFile(json)) return readScenario(json);
  const { mode, courseId, setup, commands } = readReplayFile(json);
  return { mode, courseId, setup, inputs: toHeldInputs(commands) };
}

function eventLines({ events, player, tick }: Run): string {
  let lines = "";
  for (const { type, entity, ...details } of events) {
    if (entity === player) lines += jsonLine({ tick, event: type, ...details });
  }
  return lines;
}
