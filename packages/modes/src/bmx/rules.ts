import { type Query, registerQuery } from "bitecs";
import { type Column, clamp, createColumns, membersOf, placeBmx, type System } from "hangtime/vehicles";
import { LIMITS } from "../limits.ts";
import type { BmxRun } from "./run.ts";

/** What the rules remember about a rider. */
export interface Tally {
  turns: Column;
  crashes: Column;
  /** Where the checkpoint button leads, and the score that it goes back to, so no jump can be farmed. */
  returnX: Column;
  returnScore: Column;
  /** The checkpoint button as of the last tick, so that one press is one return. */
  returnHeld: Column;
  /** The least x that the rider may reach. */
  backstop: Column;
}

/** How far a rider may roll back past the start of a course that has a finish. */
const ROOM_BEHIND_START = 1000;

export function createTally(capacity: number): Tally {
  return createColumns(capacity, ["turns", "crashes", "returnX", "returnScore", "returnHeld", "backstop"]);
}

/** A double is worth more than two singles. */
export function pointsFor(turns: number): number {
  return 100 * turns * turns;
}

/** Checkpoints behind a rider who starts part of the way along count as passed. */
export function enterRace({ stores: { Transform, Race, Tally }, course }: BmxRun, rider: number): void {
  const x = Transform.x[rider];
  const behind =
    course.finish === undefined ? -Infinity : Math.min(x, course.ground[0][0]) - ROOM_BEHIND_START;
  Tally.returnX[rider] = x;
  Tally.backstop[rider] = Math.max(behind, -LIMITS.coordinate);
  Race.checkpoints[rider] = course.checkpoints?.filter((checkpoint) => checkpoint <= x).length ?? 0;
}

/** Reads this tick's `land` and `crash` events. Writes Race.score and Tally. */
export function ScoreSystem({ stores: { Race, Tally }, events }: BmxRun): System {
  return (): void => {
    for (const event of events) {
      if (Race.finishTick[event.entity] > 0) continue;
      if (event.type === "crash") Tally.crashes[event.entity]++;
      if (event.type === "land") {
        Tally.turns[event.entity] += event.turns;
        Race.score[event.entity] += pointsFor(event.turns);
      }
    }
  };
}

/** Stops a rider at the backstop and at the coordinate limit. Writes Transform and Bmx. */
export function BoundsSystem(run: BmxRun): System {
  const { Transform, Tally } = run.stores;
  const riders = queryRiders(run);
  return (): void => {
    for (const rider of membersOf(run.world, riders)) {
      const x = clamp(Transform.x[rider], Tally.backstop[rider], LIMITS.coordinate);
      if (x !== Transform.x[rider]) placeBmx(run.site, rider, { x });
    }
  };
}

/**
 * Reads Transform and Controls.checkpoint. Writes Race and Tally, and moves a rider who asks to go back.
 * Emits `checkpoint`, `finish` and `return`.
 */
export function CheckpointSystem(run: BmxRun): System {
  const { Transform, Controls, Race, Tally } = run.stores;
  const { ground, checkpoints = [], finish = Infinity } = run.course;
  const marks = Float64Array.from([...checkpoints, Infinity]);
  const first = ground[0][0];
  const length = (run.course.finish ?? ground[ground.length - 1][0]) - first;
  const riders = queryRiders(run);
  return (): void => {
    for (const entity of membersOf(run.world, riders)) {
      if (Race.finishTick[entity] > 0) continue;
      while (Transform.x[entity] >= marks[Race.checkpoints[entity]]) {
        const index = Race.checkpoints[entity]++;
        Tally.returnX[entity] = marks[index];
        Tally.returnScore[entity] = Race.score[entity];
        run.emit({ type: "checkpoint", entity, index });
      }
      if (Transform.x[entity] >= finish) {
        Race.finishTick[entity] = run.tick;
        run.emit({ type: "finish", entity });
      } else if (Controls.checkpoint[entity] > Tally.returnHeld[entity]) {
        placeBmx(run.site, entity, { x: Tally.returnX[entity] });
        Race.score[entity] = Tally.returnScore[entity];
        run.emit({ type: "return", entity, x: Tally.returnX[entity] });
      }
      Tally.returnHeld[entity] = Controls.checkpoint[entity];
      Race.progress[entity] = clamp((Transform.x[entity] - first) / length, 0, 1);
    }
  };
}

function queryRiders({ world, stores }: BmxRun): Query {
  return registerQuery(world, [stores.Tally]);
}
