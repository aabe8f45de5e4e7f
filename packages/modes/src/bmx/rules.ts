import { registerQuery } from "bitecs";
import {
  type Column,
  clamp,
  createColumns,
  membersOf,
  placeBmx,
  type System,
  takePress,
} from "hangtime/vehicles";
import { LIMITS } from "../core/limits.ts";
import { checkpointsBehind, createSplits, passSplits, progressAt, type Splits } from "../core/splits.ts";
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

export function enterRace({ stores: { Transform, Race, Tally }, course }: BmxRun, rider: number): void {
  const x = Transform.x[rider];
  const behind =
    course.finish === undefined ? -Infinity : Math.min(x, course.ground[0][0]) - ROOM_BEHIND_START;
  Tally.returnX[rider] = x;
  Tally.backstop[rider] = Math.max(behind, -LIMITS.coordinate);
  Race.checkpoints[rider] = checkpointsBehind(course, x);
}

/**
 * Scores this tick's landings, holds riders within bounds, and sees them past checkpoints and the finish.
 *
 * Reads the `land` and `crash` events, and Controls.checkpoint. Writes Race and Tally, and moves a rider who is
 * out of bounds or asks to go back. Emits `checkpoint`, `finish` and `return`.
 */
export function RaceSystem(run: BmxRun): System {
  const { ground, checkpoints, finish } = run.course;
  const splits = createSplits({ checkpoints, start: ground[0][0], finish }, ground[ground.length - 1][0]);
  const riders = registerQuery(run.world, [run.stores.Tally]);
  return (): void => {
    if (run.events.length > 0) score(run);
    for (const rider of membersOf(run.world, riders)) {
      holdInBounds(run, rider);
      passMarks(run, rider, splits);
    }
  };
}

function score({ stores: { Race, Tally }, events }: BmxRun): void {
  for (const event of events) {
    if (Race.finishTick[event.entity] > 0) continue;
    if (event.type === "crash") Tally.crashes[event.entity]++;
    if (event.type === "land") {
      Tally.turns[event.entity] += event.turns;
      Race.score[event.entity] += pointsFor(event.turns);
    }
  }
}

function holdInBounds(run: BmxRun, rider: number): void {
  const x = run.stores.Transform.x[rider];
  const backstop = run.stores.Tally.backstop[rider];
  if (x < backstop || x > LIMITS.coordinate)
    placeBmx(run.site, rider, { x: clamp(x, backstop, LIMITS.coordinate) });
}

function passMarks(run: BmxRun, entity: number, splits: Splits): void {
  const { Transform, Controls, Race, Tally } = run.stores;
  if (Race.finishTick[entity] > 0) return;
  const passed = Race.checkpoints[entity];
  passSplits(run, entity, splits, Transform.x[entity]);
  if (Race.checkpoints[entity] > passed) {
    Tally.returnX[entity] = splits.checkpoints[Race.checkpoints[entity] - 1];
    Tally.returnScore[entity] = Race.score[entity];
  }
  if (takePress(Controls.checkpoint, Tally.returnHeld, entity) && Race.finishTick[entity] === 0) {
    const x = Tally.returnX[entity];
    placeBmx(run.site, entity, { x });
    Race.score[entity] = Tally.returnScore[entity];
    Race.progress[entity] = progressAt(splits, x);
    run.emit({ type: "return", entity, x });
  }
}
