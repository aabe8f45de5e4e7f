import fc from "fast-check";
import { checkNames } from "hangtime/vehicles/internal";
import type { Law, Trial } from "./law.ts";
import { reportBreach } from "./report.ts";

export interface CheckOptions {
  /** Fixed by default, so that CI never fails by chance. */
  seed?: number;
  runs?: number;
  /** The copy of the game that a failure's link opens. Defaults to the address of `hangtime play`. */
  base?: string;
}

const USUAL_RUNS = 100;

/** Throws, with the smallest failing trial, unless the law holds. So it works under any test runner. */
export function checkLaw(law: Law, options: CheckOptions = {}): void {
  checkNames(options, ["seed", "runs", "base"], "an option");
  const { seed = 1, runs = law.runs ?? USUAL_RUNS, base } = options;
  if (!(Number.isInteger(runs) && runs > 0))
    throw new RangeError(`runs is ${runs}. Give a whole number above 0.`);
  if (!Number.isInteger(seed)) throw new RangeError(`seed is ${seed}. Give a whole number.`);
  const property = fc.property(law.trials, (trial) => judge(law, trial));
  const { failed, counterexample, errorInstance, numRuns } = fc.check(property, { seed, numRuns: runs });
  if (!failed) return;
  const heading = `Broken law: ${law.name} (seed ${seed}, run ${numRuns} of ${runs})`;
  if (!counterexample) throw new Error(`${heading}\nIts precondition refused too many trials.`);
  const report = reportBreach(law, counterexample[0].scenario, errorInstance, base);
  throw new Error(`${heading}\n${report}`, { cause: errorInstance });
}

/** fast-check's own properties may return false or be async. Ignoring either would make a law that cannot fail. */
function judge(law: Law, trial: Trial): void {
  const verdict: unknown = law.check(trial);
  if (verdict === false) throw new Error("The check returned false. Throw a Breach to say when and why.");
  if (verdict instanceof Promise) throw new TypeError("The check returned a promise. Make it synchronous.");
}
