import type { BmxTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";

export const BMX_VERSIONS: Versions<BmxTuning> = {
  rules: 3,
  pastRules: {
    2: {},
  },
  tunes: { classic: {} },
};
