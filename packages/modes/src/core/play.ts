import { step, TICKS_PER_SECOND } from "hangtime/sim";
import type { HeldInput } from "../formats/inputs.ts";
import type { Scenario } from "../formats/scenario.ts";
import { type Command, toCommand, writeControls } from "./command.ts";
import { LIMITS } from "./limits.ts";
import type { Autopilot, Run } from "./mode.ts";

/** Gives each tick's command in turn, then undefined. */
export type Driver = () => Command | undefined;

/** How long an autopilot may go without getting any further. */
const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;

/** One tick. Every way of playing goes through here, so they all agree. */
export function advance(run: Run, command: Command): void {
  writeControls(run.stores.Controls, run.player, command);
  step(run);
}

export function isFinished(run: Run): boolean {
  return run.stores.Race.finishTick[run.player] > 0;
}

/** The run's clock, which stops at the finish. */
export function elapsedTicks(run: Run): number {
  return run.stores.Race.finishTick[run.player] || run.tick;
}

/** Runs the next tick and returns its command, or undefined if the run is over. */
export function driveTick(run: Run, driver: Driver): Command | undefined {
  if (isFinished(run) || run.tick >= LIMITS.ticks) return undefined;
  const command = driver();
  if (command !== undefined) advance(run, command);
  return command;
}

/** Runs every tick that is left. */
export function drive(run: Run, driver: Driver, afterTick?: (command: Command) => void): void {
  for (let command = driveTick(run, driver); command !== undefined; command = driveTick(run, driver))
    afterTick?.(command);
}

/** Plays a scenario to the finish, or to the end of its inputs. */
export function play(scenario: Scenario, afterTick?: (run: Run, command: Command) => void): Run {
  const run = scenario.mode.create(scenario.setup);
  drive(run, driverFor(scenario, run), (command) => afterTick?.(run, command));
  return run;
}

export function driverFor({ mode, inputs }: Pick<Scenario, "mode" | "inputs">, run: Run): Driver {
  return inputs === "autopilot" ? whileProgressing(run, mode.autopilot(run)) : holding(inputs);
}

function holding(inputs: readonly HeldInput[]): Driver {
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

function whileProgressing(run: Run, autopilot: Autopilot): Driver {
  const { progress } = run.stores.Race;
  const best = { progress: progress[run.player], tick: run.tick };
  return (): Command | undefined => {
    if (progress[run.player] > best.progress) {
      best.progress = progress[run.player];
      best.tick = run.tick;
    }
    return run.tick - best.tick < PATIENCE_TICKS ? autopilot() : undefined;
  };
}
