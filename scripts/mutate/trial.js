// Decides one mutant's fate: first whether it changes a ride, and only then whether a law notices.
import { createRequire } from "node:module";
import { compileFunction, runInNewContext } from "node:vm";

/** A mutant is in an endless loop if it runs this many times as often as the original did, or for this long (ms). */
const MOST_HITS = 100;
const LONGEST = 30_000;
/** A smaller difference is rounding. */
const ROUNDING = 1e-9;

class Endless extends Error {}

export function createTrialRunner(code) {
  const evaluate = compileFunction(code, ["exports", "require", "isMutant"]);
  const require = createRequire(import.meta.url);
  /** A fresh copy of every module, so that no mutant leaves anything behind for the next. */
  function load(isMutant) {
    const exports = {};
    evaluate(exports, require, isMutant);
    return exports;
  }

  // The original is run once, to learn what each ride gives, and which mutants each ride and each law reaches.
  let hits = [];
  const original = load((id) => {
    hits[id] = (hits[id] ?? 0) + 1;
    return false;
  });
  const atLoad = hits;
  function survey(job) {
    hits = [...atLoad];
    const began = performance.now();
    const result = job();
    return { result, hits, time: performance.now() - began };
  }
  const rides = original.planRides().map((plan) => ({ plan, ...survey(() => original.ride(plan)) }));
  const laws = original.listLaws().map((law) => ({ law, ...survey(() => original.tryLaw(law)) }));

  return (name) => {
    const id = Number(name);
    /** Those that reach the mutant, with the most hits for their time first. */
    const reaching = (jobs) =>
      jobs.filter(({ hits }) => hits[id]).sort((a, b) => b.hits[id] / b.time - a.hits[id] / a.time);
    if (reaching(rides).length === 0) return "unreached";

    let [mutated, hitsLeft] = [undefined, 0];
    /** What is wrong with a job under the mutant, if anything. */
    function findFault(job, isFaulty) {
      hitsLeft = MOST_HITS * (job.hits[id] + 1e4);
      const run = () => {
        mutated ??= load((each) => {
          if (each === id && hitsLeft-- < 0) throw new Endless();
          return each === id;
        });
        return isFaulty(mutated);
      };
      try {
        return runInNewContext("run()", { run }, { timeout: LONGEST }) && "caught";
      } catch (error) {
        return hitsLeft < 0 || error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "hung" : "caught";
      }
    }

    const changes = (ride) => findFault(ride, (build) => differs(build.ride(ride.plan), ride.result));
    if (!reaching(rides).some(changes)) return "same";
    mutated = undefined;
    for (const job of reaching(laws)) {
      const fault = findFault(job, (build) => build.tryLaw(job.law));
      if (fault) return fault;
    }
    return "survived";
  };
}

function differs(trace, expected) {
  const isOut = (value, i) =>
    !(
      Object.is(value, expected[i]) || Math.abs(value - expected[i]) <= ROUNDING * (1 + Math.abs(expected[i]))
    );
  return trace.length !== expected.length || trace.some(isOut);
}
