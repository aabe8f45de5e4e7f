import { hoverSpeed } from "hangtime/vehicles";
import type { Judge, SearchHints } from "../mode.ts";
import { hoverAutopilot } from "./autopilot.ts";
import { nextGate } from "./laps.ts";
import type { HoverRun } from "./run.ts";

/** Speed in hand counts as the water that it would cover in this long (s). */
const SPEED_WORTH = 1.2;
/** What a second of boost or mini-turbo still to come is likely to gain (m). */
const SURGE_WORTH = 9;

export const HOVER_SEARCH: SearchHints<HoverRun> = {
  goal: "gates",
  moves: [
    ...[-1, 0, 1].map((steer) => ({ steer })),
    ...[-1, 0, 1].map((lean) => ({ lean })),
    ...[false, true].flatMap((held) => [{ drift: held }, { boost: held }]),
  ],
  styles: (run) =>
    [{ lane: -0.6 }, { lane: 0.6 }, { drifts: false }, { tucks: false }].map((style) =>
      hoverAutopilot(run, style),
    ),
  horizon: 420,
  budget: 1_400_000,
  medals: { bronze: 1.55, silver: 1.25, gold: 1.02 },
  judge(run: HoverRun): Judge {
    const { stores, player, circuit } = run;
    const { Hover, BikeStats, Race } = stores;
    return (): number => {
      const surge = Hover.meter[player] * BikeStats.boostSeconds[player] + Hover.turboFor[player];
      const metres = SPEED_WORTH * hoverSpeed(stores, player) + SURGE_WORTH * surge;
      return Race.progress[player] + metres / (nextGate(run, player)?.leg ?? 1) / circuit.total;
    };
  },
};
