import type { RoverTuning } from "hangtime/vehicles";
import type { Versions } from "../core/versions.ts";
import type { TankTuning } from "./tank.ts";

export const ROVER_VERSIONS: Versions<RoverTuning & TankTuning> = {
  rules: 3,
  pastRules: {
    // A hop trusts the pitch, a landing may be pushed any distance on, and no ground is a cliff.
    2: { hopSlack: 1e12, landingGain: 1e9, cliffGrade: 1e9 },
  },
  tunes: { classic: {} },
};
