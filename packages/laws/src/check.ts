import fc from "fast-check";
import { checkNames } from "hangtime/vehicles/internal";
import { type Law, Untested } from "./law.ts";
import { type ReportOptions, reportFailure } from "./report.ts";

export interface CheckOptions extends ReportOptions {
  /** Fixed by default, so that CI never fails by chance. */
  seed?: number;
  runs?: number;
  /** Told why, if the law is skipped or no trial put it to the test. Defaults to a warning on the console. */
  onSkip?(reason: string): void;
}

// Every JavaScript host has one, though the language's own types do not say so.
declare const console: { warn(line: string): void };

const USUAL_RUNS = 100;

/** Throws, with the smallest failing trial, unless the law holds. So it works under any test runner. */
export function checkLaw<T>(law: Law<T>, options: CheckOptions = {}): void {
  if (Array.isArray(law))
    throw new TypeError("checkLaw takes one law. Call it for each, or give the list to testLaws.");
  checkNames(options, ["seed", "runs", "base", "pages", "onSkip"], "an option");
  const { seed = 1, runs = law.runs ?? USUAL_RUNS } = options;
  const { onSkip = (reason) => console.warn(`Skipped law: ${law.name}\n${reason}`) } = options;
  if (!(Number.isInteger(runs) && runs > 0))
    throw new RangeError(`runs is ${runs}. Give a whole number above 0.`);
  if (!Number.isInteger(seed)) throw new RangeError(`seed is ${seed}. Give a whole number.`);
  const reason = law.skip || search(law, seed, runs, options);
  if (reason) onSkip(reason);
}

/** Throws if a trial breaks the law. If none put it to the test, says why. */
function search<T>(law: Law<T>, seed: number, runs: number, options: ReportOptions): string | undefined {
  const excuses: string[] = [];
  const property = fc.property(law.trials, (trial) => {
    const excuse = judge(law, trial);
    if (excuse !== undefined) excuses.push(excuse);
  });
  const { failed, counterexample, errorInstance, numRuns } = fc.check(property, { seed, numRuns: runs });
  const origin = `seed ${seed}, run ${numRuns} of ${runs}`;
  if (counterexample)
    throw reportFailure({ law, trial: counterexample[0], error: errorInstance, origin }, options);
  if (failed)
    throw new Error(`Broken law: ${law.name} (${origin})\nIts precondition refused too many trials.`);
  if (excuses.length < numRuns) return undefined;
  return `No trial of ${runs} put it to the test: ${[...new Set(excuses)].slice(0, 3).join("; ")}`;
}

/** Tries one case of the law with this name. A failure's report prints the call. */
export function checkCase(
  laws: Law<unknown> | readonly Law<unknown>[],
  name: string,
  trial: unknown,
  options: ReportOptions = {},
): void {
  checkNames(options, ["base", "pages"], "an option");
  const named = [laws].flat().filter((law) => law.name === name);
  if (named.length !== 1)
    throw new RangeError(`${named.length} of these laws are named "${name}". Give a list that has it once.`);
  const [law] = named;
  let excuse: string | undefined;
  try {
    excuse = law.skip || judge(law, trial);
  } catch (error) {
    throw reportFailure({ law, trial, error, origin: "a repeated case" }, options);
  }
  if (excuse !== undefined) throw new Error(`This case no longer puts "${name}" to the test: ${excuse}`);
}

/** Throws if the trial breaks the law. If it did not put the law to the test, says why. */
function judge<T>(law: Law<T>, trial: T): string | undefined {
  try {
    // fast-check's own properties may return false or be async. Ignoring either would make a law that cannot fail.
    const verdict: unknown = law.check(trial);
    if (verdict === false) throw new Error("The check returned false. Throw a Breach to say when and why.");
    if (verdict instanceof Promise) throw new TypeError("The check returned a promise. Make it synchronous.");
    return undefined;
  } catch (error) {
    if (error instanceof Untested) return error.message;
    throw error;
  }
}

/** The `test` of vitest, or of node:test. */
export type TestFunction = (
  name: string,
  options: { timeout: number },
  body: (context: { skip(reason: string): void }) => void,
) => unknown;

/** Makes a test of each law. One that is skipped, or never put to the test, is skipped in the runner's report. */
export function testLaws(
  test: TestFunction,
  laws: readonly Law<unknown>[],
  options: Omit<CheckOptions, "onSkip"> = {},
): void {
  for (const law of laws) {
    // A check is synchronous, so a time limit could only fail it once it had passed.
    test(law.name, { timeout: Infinity }, (context) =>
      checkLaw(law, { ...options, onSkip: (reason) => context.skip(reason) }),
    );
  }
}
