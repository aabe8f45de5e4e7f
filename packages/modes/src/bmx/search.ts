import { bmxSpeed } from "hangtime/vehicles";
import type { Guide, SearchHints } from "../core/mode.ts";
import { parTimes } from "./air/par.ts";
import { bmxAutopilot } from "./autopilot.ts";
import type { BmxRun } from "./run.ts";

/** Speed in hand, and a push still to come, count as the ground that they would cover in this long (s). */
const SPEED_WORTH = 0.6;

export const BMX_SEARCH: SearchHints<BmxRun> = {
  goal: "finish",
  moves: [{ throttle: 1 }, { throttle: 0 }, { throttle: -1 }],
  horizon: 300,
  budget: 6_000_000,
  medals: { bronze: 1.3, silver: 1.08, gold: 1.005 },
  guide({ stores, player, course: { ground, finish = Infinity } }: BmxRun): Guide {
    const { Bmx, BmxStats, Race } = stores;
    return {
      judge(): number {
        const speed = bmxSpeed(stores, player) + BmxStats.push[player] * Bmx.pushFor[player];
        return Race.progress[player] + (SPEED_WORTH * speed) / (finish - ground[0][0]);
      },
    };
  },
};

export const BMX_AIR_SEARCH: SearchHints<BmxRun> = {
  ...BMX_SEARCH,
  moves: [...BMX_SEARCH.moves, { hop: true }, { hop: false }],
  horizon: 360,
  budget: 850_000,
  medals: { bronze: 1.38, silver: 1.2, gold: 1.05 },
  parTimes,
  guide: (run) => ({
    ...BMX_SEARCH.guide(run),
    styles: [{ pops: false }, { grabs: false }].map((skills) => bmxAutopilot(run, skills)),
  }),
};
