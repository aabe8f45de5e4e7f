import type { BmxTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";

export const BMX_VERSIONS: Versions<BmxTuning> = {
  rules: 3,
  pastRules: {
    // No ground is a wall.
    2: { wallGrade: 1e9 },
  },
  tunes: { classic: {} },
};
