import type { BikeTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";

/** The race's own numbers, beside the bikes' stats. */
export interface RaceTuning {
  /** How far a return moves a bike toward the middle of its gate, from where it crossed (m). 0 if left out. */
  returnCentring?: number;
}

export const HOVER_VERSIONS: Versions<BikeTuning & RaceTuning> = {
  rules: 3,
  pastRules: {
    2: { returnCentring: Infinity },
  },
  tunes: { classic: {} },
};
