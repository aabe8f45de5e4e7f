import type { RoverLanding, RoverTrick } from "hangtime/vehicles";
import {
  countCrash,
  countFlight,
  type FlightScore,
  SHORTEST_FLIGHT,
  scoredTrick,
  scoreFlight,
} from "../../core/score.ts";
import type { RoverRun } from "../run.ts";

export type RoverScoreEvent = FlightScore<RoverTrick>;

/** What each adds to a flight's factor when it is fresh, times the square of its turns. */
const WORTH = { flip: 1, roll: 0.75 };

/** Reads this tick's `crash` events, and those of `land` that were judged. Writes Race.score and Tally. Emits `score`. */
export function scoreEvents(run: RoverRun, airPoints: number | undefined): void {
  const { events, stores } = run;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (stores.Race.finishTick[event.entity] > 0) continue;
    if (event.type === "crash") countCrash(stores, event.entity);
    if (event.type !== "land" || event.seconds === undefined) continue;
    const landing = event as typeof event & RoverLanding;
    countFlight(stores, event.entity, landing.seconds, Math.abs(landing.flips) + Math.abs(landing.rolls));
    if (airPoints && landing.seconds >= SHORTEST_FLIGHT)
      run.emit(scoreFlight(stores, landing, tricksOf(landing), airPoints));
  }
}

function tricksOf({ flips, rolls, repeats }: RoverLanding): RoverScoreEvent["tricks"] {
  const turns = [
    [flips < 0 ? "frontflip" : "backflip", Math.abs(flips), WORTH.flip],
    [rolls < 0 ? "left roll" : "right roll", Math.abs(rolls), WORTH.roll],
  ] as const;
  return turns
    .filter(([, count]) => count > 0)
    .map(([name, count, worth]) => scoredTrick(name, count, worth * count * count, repeats.includes(name)));
}
