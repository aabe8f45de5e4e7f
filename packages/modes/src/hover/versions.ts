import { type BikeTuning, HOVER_AIR, type HoverBikeName } from "hangtime/vehicles";
import type { ScoreTuning } from "../core/score.ts";
import { baseStats, type Versions } from "../core/versions.ts";

/** The race's own numbers, beside the bikes' stats. */
export interface RaceTuning extends ScoreTuning {
  /** A bike that crossed its gate this near the middle returns to the middle, clear of the buoys (m). */
  returnCentring?: number;
}

export const HOVER_VERSIONS: Versions<BikeTuning & RaceTuning> = {
  rules: 3,
  pastRules: {
    // A return goes to the middle of its gate, and no water is steep.
    2: { returnCentring: Infinity, steepGrade: 1e9 },
  },
  tunes: { classic: {}, air: { airPoints: 100 } },
};

/** What a course's tune, under a version of the rules, changes in a stock bike. Give it to `resolveTune` as `stats`. */
export function bikeStatsOn(course: { tune?: string }, bike: HoverBikeName, rules?: number): BikeTuning {
  const {
    returnCentring: _centring,
    airPoints: _points,
    ...stats
  } = baseStats(HOVER_VERSIONS, course, rules);
  return course.tune === "air" ? { ...HOVER_AIR[bike], ...stats } : stats;
}
