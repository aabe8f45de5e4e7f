// Where a seat's commands come from, when no device gives them.
import { TICKS_PER_SECOND } from "hangtime/sim";
import { type Command, type HeldInput, toCommand } from "./command.ts";
import type { Autopilot, Mode } from "./mode.ts";
import { type Run, vehicleIn } from "./run.ts";

/** Gives one seat's command for each tick in turn, and undefined when it has no more. */
export type Source = () => Command | undefined;

/** What every seat does: a scenario's inputs, or a replay's commands. */
export type Script = { inputs: readonly HeldInput[] | "autopilot" } | { commands: Uint32Array };

/** How long an autopilot may go without getting any further. */
const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;

/** A source for each seat. A replay's read the run's tick, so they stay right after a seek. */
export function sourcesFor(script: { mode: Mode } & Script, run: Run): Source[] {
  if (!("commands" in script) && script.inputs !== "autopilot") checkHeldInputs(script.inputs, run);
  return run.seats.map((vehicle, seat, { length }): Source => {
    if ("commands" in script) return () => script.commands[run.tick * length + seat];
    if (script.inputs === "autopilot")
      return whileProgressing(run, vehicle, script.mode.autopilot(run, seat));
    return holding(script.inputs.filter((held) => (held.seat ?? 0) === seat));
  });
}

function checkHeldInputs(inputs: readonly HeldInput[], run: Run): void {
  for (const [i, { ticks, seat }] of inputs.entries()) {
    if (!(Number.isInteger(ticks) && ticks >= 0))
      throw new RangeError(`inputs[${i}].ticks is ${ticks}. Give a whole number of ticks.`);
    vehicleIn(run, seat);
  }
}

function holding(inputs: readonly HeldInput[]): Source {
  let next = 0;
  let ticksLeft = 0;
  let command = 0;
  return (): Command | undefined => {
    while (ticksLeft === 0) {
      if (next === inputs.length) return undefined;
      ticksLeft = inputs[next].ticks;
      command = toCommand(inputs[next++]);
    }
    ticksLeft--;
    return command;
  };
}

function whileProgressing(run: Run, vehicle: number, autopilot: Autopilot): Source {
  const { progress } = run.stores.Race;
  const best = { progress: progress[vehicle], tick: run.tick };
  return (): Command | undefined => {
    if (progress[vehicle] > best.progress) {
      best.progress = progress[vehicle];
      best.tick = run.tick;
    }
    return run.tick - best.tick < PATIENCE_TICKS ? autopilot() : undefined;
  };
}
