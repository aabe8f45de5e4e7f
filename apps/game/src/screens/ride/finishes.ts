// What a ride's finishes do: to the record, to its medal, and to which ghost rides next.
import { type Replay, setupDifferences } from "hangtime/modes";
import { type Ghost, ghostOf } from "../../session/ghost.ts";
import { type Match, rideRoute } from "../../session/match.ts";
import type { App } from "../../shell/app.ts";
import { setRoute } from "../../shell/router.ts";
import { awardMedal, bestRun, offerRun } from "../../storage/runs.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

export interface Finishes {
  /** The ghost that rides along now. */
  ghost(): Ghost | undefined;
  /** Call it on the line, since a retry may come before the results do. `raced` is any ghost that was chosen. */
  add(replay: Replay): { outcome: Outcome; raced?: Ghost };
  /** Call it on each retry. A raced ghost that has been beaten gives way to the best run. */
  restart(): void;
}

export function createFinishes(app: App, match: Match): Finishes {
  const { store } = app.saves;
  const { test } = match;
  const setsRecords = !test && setupDifferences(match).length === 0;
  let raced = match.ghost;
  let beatenBy: Replay | undefined;
  let best = readBest();
  // So that the medals are known by the finish.
  if (setsRecords) void app.solver.solve(match);

  function readBest(): Ghost | undefined {
    const record = bestRun(store, match);
    return record && ghostOf(record);
  }

  async function keep(replay: Replay): Promise<void> {
    void offerRun(store, replay);
    const verdict = await app.solver.solve(match);
    if (verdict && "solved" in verdict) await awardMedal(store, match, verdict.solved.ticks);
  }

  return {
    ghost: () => raced ?? (app.saves.settings.ghost ? best : undefined),
    add(replay): ReturnType<Finishes["add"]> {
      const outcome = outcomeOf(replay, bestRun(store, match), test !== undefined);
      if (setsRecords) void keep(replay);
      test?.onFinish(replay);
      if (raced && !replay.practice && replay.result.ticks < (raced.ticks ?? Infinity)) beatenBy = replay;
      return { outcome, raced };
    },
    restart(): void {
      best = readBest();
      if (!beatenBy) return;
      raced = setsRecords ? undefined : ghostOf(beatenBy);
      beatenBy = undefined;
      if (!test) setRoute(app, rideRoute(match));
    },
  };
}
