import fc from "fast-check";
import { Breach, checkLaw, engineLaws } from "../index.ts";

const SHORT_NAMES = ["finite", "tunnels", "energy", "seams", "rest", "repeat", "restore", "mirror", "far"];

/** The short names of the laws that an engine breaks, and of those that are skipped. Any other error is thrown. */
export function verdictsOn(engine, options = {}) {
  const verdicts = { broken: [], skipped: [] };
  for (const [i, law] of engineLaws(engine).entries()) {
    const onSkip = () => verdicts.skipped.push(SHORT_NAMES[i]);
    try {
      checkLaw({ ...law, trials: fc.noShrink(law.trials) }, { pages: false, onSkip, ...options });
    } catch (error) {
      if (!(error.cause instanceof Breach) || error.cause.cause) throw error;
      verdicts.broken.push(SHORT_NAMES[i]);
    }
  }
  return verdicts;
}
