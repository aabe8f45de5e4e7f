import type { BmxEvent, Trick } from "hangtime/vehicles";
import {
  countCrash,
  countFlight,
  type FlightScore,
  SHORTEST_FLIGHT,
  scoredTrick,
  scoreFlight,
} from "../core/score.ts";
import type { BmxRun } from "./run.ts";

export type ScoreEvent = FlightScore<Trick | "ring">;

/** What each adds to a flight's factor when it is fresh. A flip's worth grows with the square of its turns. */
const WORTH = { flip: 1, grab: 0.5, ring: 0.5 };
/** For riding a whole loop, before the chain. */
export const LOOP_POINTS = 200;

/** The classic score for a landing. A double is worth more than two singles. */
export function pointsFor(turns: number): number {
  return 100 * turns * turns;
}

/** Reads this tick's `land`, `loop` and `crash` events. Writes Race.score and Tally. Emits `score`. */
export function scoreEvents(run: BmxRun, airPoints: number | undefined): void {
  const { events, stores } = run;
  const { Race, Tally } = stores;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    const rider = event.entity;
    if (Race.finishTick[rider] > 0) continue;
    if (event.type === "crash") countCrash(stores, rider);
    if (event.type === "loop" && airPoints) Race.score[rider] += LOOP_POINTS * Tally.chain[rider];
    if (event.type !== "land") continue;
    countFlight(stores, rider, event.seconds, event.turns);
    if (!airPoints) Race.score[rider] += pointsFor(event.turns);
    else if (event.seconds >= SHORTEST_FLIGHT)
      run.emit(scoreFlight(stores, event, tricksOf(event), airPoints));
  }
}

function tricksOf(landing: Extract<BmxEvent, { type: "land" }>): ScoreEvent["tricks"] {
  const { turns, backward, grabs, rings, repeats } = landing;
  const flip = backward ? "backflip" : "frontflip";
  const tricks: ScoreEvent["tricks"] = [];
  if (turns > 0) tricks.push(scoredTrick(flip, turns, WORTH.flip * turns * turns, repeats.includes(flip)));
  for (const grab of grabs) tricks.push(scoredTrick(grab, 1, WORTH.grab, repeats.includes(grab)));
  if (rings > 0) tricks.push(scoredTrick("ring", rings, WORTH.ring * rings, false));
  return tricks;
}
