import { bmxSpeed } from "hangtime/vehicles";
import type { SearchHints } from "../mode.ts";
import type { BmxRun } from "./run.ts";

/** Speed in hand counts as the ground that it would cover in this long (s). */
const SPEED_WORTH = 0.6;

export const BMX_SEARCH: SearchHints<BmxRun> = {
  goal: "finish",
  moves: [{ throttle: 1 }, { throttle: 0 }, { throttle: -1 }],
  horizon: 420,
  budget: 2_400_000,
  medals: { bronze: 1.27, silver: 1.08, gold: 1.012 },
  promise({ stores, player, course: { ground, finish = Infinity } }: BmxRun): number {
    return stores.Race.progress[player] + (SPEED_WORTH * bmxSpeed(stores, player)) / (finish - ground[0][0]);
  },
};
