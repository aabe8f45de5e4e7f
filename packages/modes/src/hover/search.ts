import { hoverSpeed } from "hangtime/vehicles";
import type { Guide, SearchHints } from "../core/mode.ts";
import { hoverAutopilot } from "./autopilot.ts";
import { nextGate } from "./laps.ts";
import type { HoverRun } from "./run.ts";

/** Speed in hand counts as the water that it would cover in this long (s). */
const SPEED_WORTH = 1.2;
/** What a second of boost or mini-turbo still to come is likely to gain (m). */
const SURGE_WORTH = 9;

const STYLES = [{ lane: -0.6 }, { lane: 0.6 }, { drifts: false }, { tucks: false }];

export const HOVER_SEARCH: SearchHints<HoverRun> = {
  goal: "gates",
  moves: [
    ...[-1, 0, 1].map((steer) => ({ steer })),
    ...[-1, 0, 1].map((lean) => ({ lean })),
    ...[false, true].flatMap((held) => [{ drift: held }, { boost: held }]),
  ],
  horizon: 420,
  budget: 1_400_000,
  medals: { bronze: 1.55, silver: 1.25, gold: 1.02 },
  guide(run: HoverRun): Guide {
    const { stores, player, circuit } = run;
    const { Hover, BikeStats, Race } = stores;
    return {
      styles: STYLES.map((style) => hoverAutopilot(run, style)),
      judge(): number {
        const surge = Hover.meter[player] * BikeStats.boostSeconds[player] + Hover.turboFor[player];
        const metres = SPEED_WORTH * hoverSpeed(stores, player) + SURGE_WORTH * surge;
        return Race.progress[player] + metres / (nextGate(run, player)?.leg ?? 1) / circuit.total;
      },
    };
  },
};
