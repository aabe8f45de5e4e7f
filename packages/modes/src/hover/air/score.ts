import type { System } from "hangtime/vehicles";
import { bankTally, forfeitTally } from "../../core/tally.ts";
import { scoreTurns } from "../../core/turns.ts";
import { metresCome } from "../laps.ts";
import type { HoverRun } from "../run.ts";

/** A flight counts if it ends this much further round than the last that did, for each second of it. So no wave can be farmed (m). */
const LEAST_HEADWAY = 10;

/** Reads this tick's events. Writes Race.score and Tally. Emits `score`. */
export function ScoreSystem(run: HoverRun, airPoints: number): System {
  const { stores, circuit } = run;
  const { scoredTo } = stores.Tally;

  function makesHeadway({ entity, seconds }: { entity: number; seconds: number }): boolean {
    const metres = metresCome(run, entity);
    if (circuit.total > 0 && metres < scoredTo[entity] + LEAST_HEADWAY * seconds) return false;
    scoredTo[entity] = metres;
    return true;
  }

  return (): void => {
    if (run.events.length === 0) return;
    scoreTurns(run, airPoints, makesHeadway);
    for (const { type, entity } of run.events) {
      if (type === "checkpoint") bankTally(stores, entity);
      if (type !== "return") continue;
      forfeitTally(stores, entity);
      scoredTo[entity] = metresCome(run, entity);
    }
  };
}
