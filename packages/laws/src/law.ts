import fc from "fast-check";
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
}

/** What went wrong, in words, and when. */
export class Breach extends Error {
  override name = "Breach";
  readonly tick: number;

  constructor(tick: number, words: string) {
    super(words);
    this.tick = tick;
  }
}

/** Lets `check` take its trial's type from `trials`. */
export function defineLaw<T extends Trial>(
  name: string,
  trials: fc.Arbitrary<T>,
  check: (trial: T) => void,
): Law {
  return { name, trials, check };
}

export interface CheckOptions {
  /** Fixed by default, so that CI never fails by chance. */
  seed?: number;
  runs?: number;
}

/** Throws, with the smallest failing trial, unless the law holds. So it works under any test runner. */
export function checkLaw(law: Law, { seed = 1, runs = 100 }: CheckOptions = {}): void {
  const result = fc.check(
    fc.property(law.trials, (trial) => law.check(trial)),
    { seed, numRuns: runs },
  );
  if (!result.failed) return;
  const cause = result.errorInstance;
  const where = cause instanceof Breach ? `At tick ${cause.tick}: ${cause.message}` : String(cause);
  const scenario = JSON.stringify(result.counterexample?.[0].scenario);
  throw new Error(`Broken law: ${law.name} (seed ${seed})\n${where}\nScenario: ${scenario}`, { cause });
}
