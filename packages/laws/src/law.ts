import type fc from "fast-check";
import type { HeldInput, Setup } from "hangtime/modes";

/** A scenario as `hangtime run` reads it. */
export type ScenarioFile<S extends Setup = Setup> = S & { inputs: readonly HeldInput[] };

/** A trial of one of the vehicles' laws. It holds a scenario, so that a failure can be watched in the game. */
export interface Trial<S extends Setup = Setup> {
  scenario: ScenarioFile<S>;
}

/** A promise that the physics makes about every one of `trials`. */
export interface Law<T = Trial> {
  readonly name: string;
  readonly trials: fc.Arbitrary<T>;
  /** Throws a `Breach` if the promise is broken. */
  check(trial: T): void;
  /** How many trials to run by default, if not 100. */
  readonly runs?: number;
  /** Why the law cannot judge its subject. It is then reported as skipped, and not tried. */
  readonly skip?: string;
  /** For the report: a trial as sentences, up to the tick at which it broke. */
  describe?(trial: T, tick: number): string[];
  /** For the report: the seconds a tick, if not the game's, and the names of what a link cannot carry. */
  readonly dt?: number;
  readonly replaced?: readonly string[];
}

/** Enough for a law whose every trial makes thousands of comparisons. */
export const SLOW_RUNS = 25;

interface BreachOptions extends ErrorOptions, Partial<Trial> {
  quantity?: string;
}

/** What went wrong, in words, and when. */
export class Breach extends Error {
  override name = "Breach";
  readonly tick: number;
  /** Where it went wrong, if not in the trial's own scenario. */
  readonly scenario?: ScenarioFile;
  /** The name of the measured quantity that left its bounds. */
  readonly quantity?: string;

  constructor(tick: number, message: string, { scenario, quantity, ...options }: BreachOptions = {}) {
    super(message, options);
    this.tick = tick;
    this.scenario = scenario;
    this.quantity = quantity;
  }
}

/** Lets `check` take its trial's type from `trials`. */
export function defineLaw<T>(
  name: string,
  trials: fc.Arbitrary<T>,
  check: (trial: T) => void,
  runs?: number,
): Law<T> {
  return { name, trials, check, runs };
}

/** The law, marked as skipped if there is a `reason`. The first reason given stands. */
export function skipLaw<T>(law: Law<T>, reason: string | false | undefined): Law<T> {
  return reason && !law.skip ? { ...law, skip: reason } : law;
}

/** Ends a trial that did not put the promise to the test. */
export class Untested extends Error {
  override name = "Untested";
}

/** Ends the trial unless `condition` holds. A law whose every trial ends so is skipped, and says `otherwise`. */
export function assume(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Untested(otherwise);
}
