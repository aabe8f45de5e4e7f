import type { RoverTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";
import type { TankTuning } from "./tank.ts";

export const ROVER_VERSIONS: Versions<RoverTuning & TankTuning> = {
  rules: 3,
  pastRules: {
    2: {},
  },
  tunes: { classic: {} },
};
