import type { BikeTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";

/** The race's own numbers, beside the bikes' stats. */
export interface RaceTuning {
  /** A bike that crossed its gate this near the middle returns to the middle, clear of the buoys (m). */
  returnCentring?: number;
}

export const HOVER_VERSIONS: Versions<BikeTuning & RaceTuning> = {
  rules: 3,
  pastRules: {
    // A return goes to the middle of its gate, and no water is steep.
    2: { returnCentring: Infinity, steepGrade: 1e9 },
  },
  tunes: { classic: {}, air: {} },
};
