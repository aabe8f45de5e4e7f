import { driverFor, driveTick, isFinished, type Run, readScenario } from "hangtime/modes";
import { hash } from "hangtime/sim";
import { readJsonFile } from "./files.ts";
import { jsonLine, print, type Terminal } from "./terminal.ts";

export interface RunFlags {
  trace?: boolean;
  quiet?: boolean;
}

/** Lines are written in batches of about this many characters: a write for each would be most of the cost. */
const BATCH = 65_536;

export async function runScenario(
  path: string,
  { trace, quiet }: RunFlags,
  { stdout }: Terminal,
): Promise<void> {
  const scenario = await readJsonFile(path, readScenario);
  const { mode } = scenario;
  const run = mode.create(scenario.setup);
  const driver = driverFor(scenario, run);

  /** Simulates until there is a batch to write. An empty one means that the run is over. */
  function nextBatch(): string {
    let lines = "";
    while (lines.length < BATCH && driveTick(run, driver) !== undefined) {
      if (quiet) continue;
      lines += eventLines(run);
      if (trace) lines += jsonLine({ tick: run.tick, event: "pose", ...mode.pose(run) });
    }
    return lines;
  }

  for (let lines = nextBatch(); lines !== ""; lines = nextBatch()) await print(stdout, lines);
  const result = { finished: isFinished(run), hash: hash(run) };
  await print(
    stdout,
    jsonLine({ tick: run.tick, event: "end", ...mode.pose(run), ...result, ...mode.summary(run) }),
  );
}

function eventLines({ events, player, tick }: Run): string {
  let lines = "";
  for (const { type, entity, ...details } of events) {
    if (entity === player) lines += jsonLine({ tick, event: type, ...details });
  }
  return lines;
}
