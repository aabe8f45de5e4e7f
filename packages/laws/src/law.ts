import type fc from "fast-check";
import type { HeldInput, Setup } from "hangtime/modes";

/** A scenario as `hangtime run` reads it. */
export type ScenarioFile<S extends Setup = Setup> = S & { inputs: readonly HeldInput[] };

/** One generated trial of a law. It is always a scenario, so that a failure can be run again and watched. */
export interface Trial<S extends Setup = Setup> {
  scenario: ScenarioFile<S>;
}

/** A promise that the physics makes about every one of `trials`. */
export interface Law<T extends Trial = Trial> {
  readonly name: string;
  readonly trials: fc.Arbitrary<T>;
  /** Throws a `Breach` if the promise is broken. */
  check(trial: T): void;
  /** How many trials to run by default, if not 100. */
  readonly runs?: number;
  /** For the report: the seconds a tick, if not the game's, and the names of what a link cannot carry. */
  readonly dt?: number;
  readonly replaced?: readonly string[];
}

/** Enough for a law whose every trial makes thousands of comparisons. */
export const SLOW_RUNS = 25;

/** What went wrong, in words, and when. */
export class Breach extends Error {
  override name = "Breach";
  readonly tick: number;
  /** Where it went wrong, if not in the trial's own scenario. */
  readonly scenario?: ScenarioFile;

  constructor(tick: number, message: string, { scenario, ...options }: ErrorOptions & Partial<Trial> = {}) {
    super(message, options);
    this.tick = tick;
    this.scenario = scenario;
  }
}

/** Lets `check` take its trial's type from `trials`. */
export function defineLaw<T extends Trial>(
  name: string,
  trials: fc.Arbitrary<T>,
  check: (trial: T) => void,
  runs?: number,
): Law {
  return { name, trials, check, runs };
}
