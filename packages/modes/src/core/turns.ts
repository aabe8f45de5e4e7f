// The score of a vehicle whose tricks are flips and rolls.
import type { TurnTrick } from "hangtime/vehicles";
import type { RunEvent } from "./run.ts";
import {
  countCrash,
  countFlight,
  type FlightScore,
  SHORTEST_FLIGHT,
  scoredTrick,
  scoreFlight,
} from "./score.ts";
import type { TallyStores } from "./tally.ts";

export type TurnScore = FlightScore<TurnTrick>;

type Landing = Record<"entity" | "seconds" | "quality" | "flips" | "rolls", number> & {
  repeats: TurnTrick[];
};
type ScoredRun = { stores: TallyStores; events: readonly RunEvent[]; emit(event: TurnScore): void };

/** What each adds to a flight's factor when it is fresh, times the square of its turns. */
const WORTH = { flip: 1, roll: 0.75 };

/** Reads this tick's `crash` events, and those of `land` that count turns. Writes Race.score and Tally. Emits `score`. */
export function scoreTurns(
  run: ScoredRun,
  airPoints: number | undefined,
  counts?: (landing: Landing) => boolean,
): void {
  const { events, stores } = run;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (stores.Race.finishTick[event.entity] > 0) continue;
    if (event.type === "crash") countCrash(stores, event.entity);
    if (event.type !== "land" || !("flips" in event)) continue;
    const landing = event as RunEvent & Landing;
    if (counts?.(landing) === false) continue;
    countFlight(stores, event.entity, landing.seconds, Math.abs(landing.flips) + Math.abs(landing.rolls));
    if (airPoints && landing.seconds >= SHORTEST_FLIGHT)
      run.emit(scoreFlight(stores, landing, tricksOf(landing), airPoints));
  }
}

function tricksOf({ flips, rolls, repeats }: Landing): TurnScore["tricks"] {
  const turns = [
    [flips < 0 ? "frontflip" : "backflip", Math.abs(flips), WORTH.flip],
    [rolls < 0 ? "left roll" : "right roll", Math.abs(rolls), WORTH.roll],
  ] as const;
  return turns
    .filter(([, count]) => count > 0)
    .map(([name, count, worth]) => scoredTrick(name, count, worth * count * count, repeats.includes(name)));
}
