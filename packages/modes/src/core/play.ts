import { step } from "hangtime/sim";
import { type Command, checkCommand, NEUTRAL, writeControls } from "./command.ts";
import { LIMITS } from "./limits.ts";
import type { RunSpec } from "./mode.ts";
import { type Run, vehicleIn } from "./run.ts";
import { type Script, type Source, sourcesFor } from "./sources.ts";
import { knowsRules } from "./versions.ts";

/** One tick, on a command for each seat. Every way of playing goes through here, so they all agree. */
export function advance(run: Run, input: Command | ArrayLike<Command>): void {
  const { length } = run.seats;
  if (typeof input === "number") {
    if (length !== 1) refuseInput(length);
    give(run, 0, input);
  } else {
    if (input?.length !== length) refuseInput(length);
    for (let seat = 0; seat < length; seat++) give(run, seat, input[seat]);
  }
  step(run);
}

function give({ seats, commands, stores }: Run, seat: number, command: Command): void {
  commands[seat] = checkCommand(command);
  writeControls(stores.Controls, seats[seat], command);
}

function refuseInput(seats: number): never {
  const wanted = seats === 1 ? "one command" : `a list of ${seats} commands, one for each seat`;
  throw new TypeError(`This run takes ${wanted}. toCommand({ throttle: 1 }) makes a command.`);
}

/** Whether a seat has finished or, with none given, every seat. */
export function isFinished(run: Run, seat?: number): boolean {
  const { finishTick } = run.stores.Race;
  if (seat !== undefined) return finishTick[vehicleIn(run, seat)] > 0;
  for (let i = 0; i < run.seats.length; i++) if (finishTick[run.seats[i]] === 0) return false;
  return true;
}

/** A seat's clock, which stops at its finish. With no seat given, it stops at the last seat's. */
export function elapsedTicks(run: Run, seat?: number): number {
  const clockOf = (vehicle: number): number => run.stores.Race.finishTick[vehicle] || run.tick;
  return seat === undefined ? Math.max(...run.seats.map(clockOf)) : clockOf(vehicleIn(run, seat));
}

/**
 * Runs the next tick on a command from each seat's source, and returns whether there was one to run. A seat whose
 * source has run out lets go, and the run is over once every seat has finished or run out.
 */
export function playTick(run: Run, sources: readonly Source[]): boolean {
  const { seats, commands } = run;
  if (isFinished(run) || (run.tick + 1) * seats.length > LIMITS.ticks) return false;
  let isRacing = false;
  for (let seat = 0; seat < seats.length; seat++) {
    const command = sources[seat]();
    isRacing ||= command !== undefined && run.stores.Race.finishTick[seats[seat]] === 0;
    commands[seat] = checkCommand(command ?? NEUTRAL);
  }
  if (isRacing) advance(run, commands);
  return isRacing;
}

/** The rules that a run is simulated under: its own if this release has them, and otherwise the present ones. */
export function rulesFor({ mode, rules = mode.rules }: RunSpec): number {
  return knowsRules(mode, rules) ? rules : mode.rules;
}

export function startRun(spec: RunSpec): Run {
  return spec.mode.create(spec.setup, { rules: rulesFor(spec) });
}

/** Plays a scenario to the finish, or to the end of its inputs. `command` is the first seat's. */
export function play(script: RunSpec & Script, afterTick?: (run: Run, command: Command) => void): Run {
  const run = startRun(script);
  const sources = sourcesFor(script, run);
  while (playTick(run, sources)) afterTick?.(run, run.commands[0]);
  return run;
}
