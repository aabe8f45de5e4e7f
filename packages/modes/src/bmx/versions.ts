import { BMX_AIR, type BmxTuning } from "hangtime/vehicles";
import type { ScoreTuning } from "../core/score.ts";
import type { Versions } from "../core/versions.ts";

export const BMX_VERSIONS: Versions<BmxTuning & ScoreTuning> = {
  rules: 3,
  pastRules: {
    // No ground is a wall.
    2: { wallGrade: 1e9 },
  },
  tunes: { classic: {}, air: { ...BMX_AIR, airPoints: 100 } },
};
