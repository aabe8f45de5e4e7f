import { ROVER_AIR, type RoverTuning } from "hangtime/vehicles";
import type { ScoreTuning } from "../core/score.ts";
import type { Versions } from "../core/versions.ts";
import type { TankTuning } from "./tank.ts";

export type RoverRuleStats = RoverTuning & TankTuning & ScoreTuning;

export const ROVER_VERSIONS: Versions<RoverRuleStats> = {
  rules: 3,
  pastRules: {
    // A hop trusts the pitch, a landing may be pushed any distance on, and no ground is a cliff.
    2: { hopSlack: 1e12, landingGain: 1e9, cliffGrade: 1e9 },
  },
  tunes: {
    classic: {},
    air: { ...ROVER_AIR, hopCost: 10, canFuel: 20, thrustCost: 16, perfectFuel: 5, airPoints: 100 },
  },
};
