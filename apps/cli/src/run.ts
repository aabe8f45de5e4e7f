import {
  createRecorder,
  driverFor,
  driveTick,
  isFinished,
  isReplayFile,
  RULES,
  type Run,
  readReplayFile,
  readScenario,
  type Scenario,
} from "hangtime/modes";
import { toHeldInputs } from "hangtime/modes/internal";
import { hash } from "hangtime/sim";
import { concerning, nameOf, readLinkOr, saveReplay } from "./files.ts";
import { complain, jsonLine, print, type Terminal } from "./terminal.ts";

export interface RunFlags {
  trace?: boolean;
  quiet?: boolean;
  record?: string;
}

/** Lines are written in batches of about this many characters: a write for each would be most of the cost. */
const BATCH = 65_536;

export async function runScenario(
  source: string,
  { trace, quiet, record }: RunFlags,
  terminal: Terminal,
): Promise<void> {
  const { stdout } = terminal;
  const scenario = await concerning(source, () => readRunnable(source, terminal));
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

/** A replay or a link is a scenario too. */
async function readRunnable(source: string, terminal: Terminal): Promise<Scenario> {
  const read = await readLinkOr(source, (json) =>
    isReplayFile(json) ? readReplayFile(json) : readScenario(json),
  );
  if ("inputs" in read) return read;
  const { mode, courseId, setup, commands, rules } = read;
  if (rules !== RULES)
    complain(terminal, `${nameOf(source)}: made under rules ${rules}, so it may go differently under these`);
  return { mode, courseId, setup, inputs: toHeldInputs(commands) };
}

function eventLines({ events, player, tick }: Run): string {
  let lines = "";
  for (const { type, entity, ...details } of events) {
    if (entity === player) lines += jsonLine({ tick, event: type, ...details });
  }
  return lines;
}
