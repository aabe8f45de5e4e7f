import { advance, type HeldInput, type Run } from "hangtime/modes";
import { toCommands } from "hangtime/modes/internal";
import { findDesync, restore, snapshot } from "hangtime/sim";
import { Breach } from "./law.ts";
import { isRecording, recordSample, tracePath } from "./recording.ts";
import { sceneryOf } from "./scenery.ts";

/** Steps a run through its inputs, yielding each tick's number once it has run. */
export function* eachTick(run: Run, inputs: readonly HeldInput[]): Generator<number> {
  const trace = isRecording() ? traceRun(run) : undefined;
  for (const command of toCommands(inputs)) {
    try {
      advance(run, command);
    } catch (cause) {
      throw new Breach(run.tick, `a system threw ${cause}`, { cause });
    }
    trace?.();
    yield run.tick;
  }
}

/** A law may step one run through several lists of inputs, and it is still one path. */
const tracers = new WeakMap<Run, () => void>();
const MOST_VEHICLES = 6;

function traceRun(run: Run): (() => void) | undefined {
  const scenery = tracers.has(run) ? undefined : sceneryOf(run);
  if (scenery) {
    const { x, y, z } = run.stores.Transform;
    // The player's comes last, which makes it the path that the page follows.
    const paths = run.field
      .slice(0, MOST_VEHICLES)
      .reverse()
      .map((entity) => ({
        entity,
        trace: tracePath(scenery, entity === run.player ? "the vehicle" : "another vehicle"),
      }));
    const traceAll = (): void => {
      for (const { entity, trace } of paths) trace(run.tick, { x: x[entity], y: y[entity], z: z[entity] });
    };
    traceAll();
    tracers.set(run, traceAll);
  }
  return tracers.get(run);
}

const DIFFERING = "the count of numbers that differ in the restored world";

/** The sync test, as a law's check: restoring into a fresh world before any tick changes nothing. */
export function checkSync(create: () => Run, inputs: readonly HeldInput[]): void {
  const commands = toCommands(inputs);
  const tick = findDesync({
    create,
    advance: (run) => advance(run, commands[run.tick]),
    ticks: commands.length,
  });
  if (tick === undefined) return;
  if (isRecording()) recordDesync(create, inputs, tick);
  throw new Breach(
    tick,
    "a restored world went another way. Some state is outside the components, or a result depends on query order.",
    { quantity: DIFFERING },
  );
}

/** Runs a world beside one that is restored from it just before tick `brokeAt`. */
function recordDesync(create: () => Run, inputs: readonly HeldInput[], brokeAt: number): void {
  const commands = toCommands(inputs);
  const [run, restored] = [create(), create()];
  restore(restored, snapshot(run));
  for (const tick of eachTick(run, inputs)) {
    if (tick < brokeAt) restore(restored, snapshot(run));
    else advance(restored, commands[tick - 1]);
    const theirs = snapshot(restored);
    recordSample(
      DIFFERING,
      tick,
      snapshot(run).filter((value, i) => !Object.is(value, theirs[i])).length,
      0,
      0,
    );
  }
}
