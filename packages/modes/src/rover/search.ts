import type { SearchHints } from "../mode.ts";
import type { RoverRun } from "./run.ts";

/** Speed in hand counts as the ground that it would cover in this long (s). */
const SPEED_WORTH = 1;
/** What a hop in the tank is likely to save, with the whole route still ahead (m). */
const HOP_WORTH = 30;

export const ROVER_SEARCH: SearchHints<RoverRun> = {
  goal: "length",
  moves: [
    ...[-1, -0.5, -0.125, 0, 0.125, 0.5, 1].map((steer) => ({ steer, throttle: 1 })),
    { throttle: 1 },
    { throttle: -1 },
    { hop: true },
    { hop: false },
  ],
  horizon: 4000,
  budget: 2_400_000,
  medals: { bronze: 1.28, silver: 1.1, gold: 1.015 },
  promise({ stores: { Race, Rover, Tank }, rules, player, course: { length = Infinity } }: RoverRun): number {
    const progress = Race.progress[player];
    const hops = rules.hopCost > 0 ? Tank.fuel[player] / rules.hopCost : 0;
    return (
      progress + (SPEED_WORTH * Rover.speed[player] + HOP_WORTH * hops * Math.sqrt(1 - progress)) / length
    );
  },
};
