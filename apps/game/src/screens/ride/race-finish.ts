// What crossing the line in a race does: the rivals are ridden home, and the place and the cup's points are kept.
import { type Claim, isStock, placeInRace, type RaceTimes, type Run } from "hangtime/modes";
import { TICKS_PER_SECOND } from "hangtime/sim";
import { type Racing, type Rider, ridersOf } from "../../modes/racing.ts";
import { keepCupRace } from "../../session/cup.ts";
import type { Match } from "../../session/match.ts";
import { difficultyOf } from "../../session/race.ts";
import { createRunOut } from "../../session/run-out.ts";
import type { App } from "../../shell/app.ts";
import { bestPlace, keepPlace } from "../../storage/trophies.ts";

/** A rival who is further behind than this does not finish. */
const TIME_LIMIT = 120 * TICKS_PER_SECOND;
/** How many of the rivals' ticks are simulated with each of the player's, which reaches the limit by the results. */
const TICKS_AT_A_TIME = 200;

/** Its lists are in the order of the field. */
export interface RaceResult {
  riders: Rider[];
  times: RaceTimes;
  places: number[];
  /** The best place on this circuit at this difficulty, before this race. */
  before?: number;
}

export interface RaceFinish {
  /** Whether it earns a trophy and points. */
  readonly counts: boolean;
  /** Call it on each tick past the line, so that the work is spread over many frames. */
  rideOn(): void;
  /** Does whatever is left of that. */
  settle(): RaceResult;
}

/** Call it on the line. */
export function finishRace(app: App, match: Match, run: Run, claim: Claim): RaceFinish {
  const { store } = app.saves;
  const difficulty = difficultyOf(match);
  const counts = isStock(claim) && difficulty !== undefined;
  const before = bestPlace(store, match, difficulty);
  if (counts) void keepPlace(store, match, difficulty, placeInRace(run, run.player));
  const runOut = createRunOut(match, run, TIME_LIMIT);
  let result: RaceResult | undefined;

  function settle(): RaceResult {
    if (result) return result;
    runOut.rideOn(TIME_LIMIT);
    const riders = ridersOf(match.view.racing as Racing, run, run.player);
    result = { riders, times: runOut.times(), places: runOut.places(), before };
    if (counts) keepCupRace(app, match, result.times);
    return result;
  }

  return { counts, settle, rideOn: () => void (runOut.rideOn(TICKS_AT_A_TIME) && settle()) };
}
