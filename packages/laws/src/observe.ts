import { advance, type HeldInput, type Run } from "hangtime/modes";
import { toCommands } from "hangtime/modes/internal";
import { findDesync } from "hangtime/sim";
import { Breach } from "./law.ts";

/** Steps a run through its inputs, yielding each tick's number once it has run. */
export function* eachTick(run: Run, inputs: readonly HeldInput[]): Generator<number> {
  for (const command of toCommands(inputs)) {
    try {
      advance(run, command);
    } catch (cause) {
      throw new Breach(run.tick, `a system threw ${cause}`, { cause });
    }
    yield run.tick;
  }
}

/** The sync test, as a law's check: restoring into a fresh world before any tick changes nothing. */
export function checkSync(create: () => Run, inputs: readonly HeldInput[]): void {
  const commands = toCommands(inputs);
  const tick = findDesync({
    create,
    advance: (run) => advance(run, commands[run.tick]),
    ticks: commands.length,
  });
  if (tick !== undefined) {
    throw new Breach(
      tick,
      "a restored world went another way. Some state is outside the components, or a result depends on query order.",
    );
  }
}
