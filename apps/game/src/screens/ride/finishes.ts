// What a ride's finishes do: to the records, to the medal, and to which ghost rides next.

import { type Claim, setupDifferences, verifyReplay } from "hangtime/modes";
import { type Ghost, ghostOf } from "../../session/ghost.ts";
import { type Match, rideRoute } from "../../session/match.ts";
import { isRace } from "../../session/race.ts";
import type { App } from "../../shell/app.ts";
import { setRoute } from "../../shell/router.ts";
import { isQuick } from "../../storage/judge.ts";
import { beats, type Marks } from "../../storage/marks.ts";
import { awardMedal, bestRun, offerRun, recordRow } from "../../storage/runs.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

export interface Finishes {
  /** The ghost that rides along now. */
  ghost(): Ghost | undefined;
  /** Call it on the line, since a retry may come before the results do. `raced` is any ghost that was chosen. */
  add(run: Claim, marks: Marks): { outcome: Outcome; raced?: Ghost };
  /** Call it on each retry. A raced ghost that has been beaten gives way to the best run. */
  restart(): void;
  destroy(): void;
}

export function createFinishes(app: App, match: Match): Finishes {
  const { store } = app.saves;
  const { test } = match;
  const setsRecords = !test && !isRace(match) && setupDifferences(match).length === 0;
  let raced = match.ghost;
  let beatenBy: { run: Claim; marks: Marks } | undefined;
  /** A long run has no ghost until the worker has made its track. */
  let best: { id: string; ghost?: Ghost } | undefined;
  readBest();
  // So that the medals are known by the finish.
  if (setsRecords) void app.solver.solve(match);

  function readBest(): void {
    if (isRace(match) || (best?.ghost && best.id === recordRow(store, match)?.id)) return;
    const [replay, row] = [bestRun(store, match), recordRow(store, match)];
    best = row && { id: row.id, ghost: replay && ghostOf(replay, 0, row.marks) };
  }

  async function keep(run: Claim, marks: Marks): Promise<void> {
    void offerRun(store, run, marks);
    const verdict = await app.solver.solve(match);
    if (verdict && "solved" in verdict) await awardMedal(store, match, verdict.solved.ticks);
  }

  return {
    ghost: () => raced ?? (app.saves.settings.ghost ? best?.ghost : undefined),
    add(run, marks): ReturnType<Finishes["add"]> {
      const outcome = outcomeOf(store, run, marks, test !== undefined);
      if (setsRecords) void keep(run, marks);
      test?.onFinish(verifyReplay(run).replay);
      if (raced && !run.practice && beats(raced.goal, marks, raced.marks)) beatenBy = { run, marks };
      return { outcome, raced };
    },
    restart(): void {
      readBest();
      if (!beatenBy) return;
      const { run, marks } = beatenBy;
      raced =
        !setsRecords && (test || isQuick(run)) ? ghostOf(verifyReplay(run).replay, 0, marks) : undefined;
      beatenBy = undefined;
      if (!test) setRoute(app, rideRoute(match));
    },
    destroy: store.watch(() => best && !best.ghost && readBest()),
  };
}
