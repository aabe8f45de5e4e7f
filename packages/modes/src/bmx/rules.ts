import { registerQuery } from "bitecs";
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

/** The places along x that the rules watch. `checkpoints` ends with Infinity. */
interface Marks {
  checkpoints: Float64Array;
  start: number;
  finish: number;
  length: number;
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

/**
 * Scores this tick's landings, holds riders within bounds, and sees them past checkpoints and the finish.
 *
 * Reads the `land` and `crash` events, and Controls.checkpoint. Writes Race and Tally, and moves a rider who is
 * out of bounds or asks to go back. Emits `checkpoint`, `finish` and `return`.
 */
export function RaceSystem(run: BmxRun): System {
  const { ground, checkpoints = [], finish } = run.course;
  const start = ground[0][0];
  const marks: Marks = {
    checkpoints: Float64Array.from([...checkpoints, Infinity]),
    start,
    finish: finish ?? Infinity,
    length: (finish ?? ground[ground.length - 1][0]) - start,
  };
  const riders = registerQuery(run.world, [run.stores.Tally]);
  return (): void => {
    if (run.events.length > 0) score(run);
    for (const rider of membersOf(run.world, riders)) {
      holdInBounds(run, rider);
      passMarks(run, rider, marks);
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

function passMarks(run: BmxRun, entity: number, marks: Marks): void {
  const { Transform, Controls, Race, Tally } = run.stores;
  if (Race.finishTick[entity] > 0) return;
  let x = Transform.x[entity];
  while (x >= marks.checkpoints[Race.checkpoints[entity] | 0]) {
    const index = Race.checkpoints[entity]++;
    Tally.returnX[entity] = marks.checkpoints[index];
    Tally.returnScore[entity] = Race.score[entity];
    run.emit({ type: "checkpoint", entity, index });
  }
  const held = Controls.checkpoint[entity];
  if (x >= marks.finish) {
    Race.finishTick[entity] = run.tick;
    run.emit({ type: "finish", entity });
  } else if (held > Tally.returnHeld[entity]) {
    x = Tally.returnX[entity];
    placeBmx(run.site, entity, { x });
    Race.score[entity] = Tally.returnScore[entity];
    run.emit({ type: "return", entity, x });
  }
  Tally.returnHeld[entity] = held;
  Race.progress[entity] = clamp((x - marks.start) / marks.length, 0, 1);
}
