import { BMX_AIR, type BmxTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";

/** The race's own numbers, beside the bike's stats. */
export interface ScoreTuning {
  /** The points for a second in the air, before tricks and the chain. If left out, only turns score. */
  airPoints?: number;
}

export const BMX_VERSIONS: Versions<BmxTuning & ScoreTuning> = {
  rules: 3,
  pastRules: {
    // No ground is a wall.
    2: { wallGrade: 1e9 },
  },
  tunes: { classic: {}, air: { ...BMX_AIR, airPoints: 100 } },
};
