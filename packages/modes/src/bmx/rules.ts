import { registerQuery } from "bitecs";
import { clamp, membersOf, placeBmx, type System } from "hangtime/vehicles";
import { LIMITS } from "../core/limits.ts";
import { checkpointsBehind, createSplits, passSplits, progressAt, type Splits } from "../core/splits.ts";
import { bankTally, forfeitTally, isReturnDue, openTally } from "../core/tally.ts";
import type { BmxRun } from "./run.ts";

/** How far a rider may roll back past the start of a course that has a finish. */
const ROOM_BEHIND_START = 1000;

export function enterRace({ stores, course }: BmxRun, rider: number): void {
  const { Transform, Race, Tally } = stores;
  const x = Transform.x[rider];
  const behind =
    course.finish === undefined ? -Infinity : Math.min(x, course.ground[0][0]) - ROOM_BEHIND_START;
  Tally.returnX[rider] = x;
  openTally(stores, rider);
  Tally.backstop[rider] = Math.max(behind, -LIMITS.coordinate);
  Race.checkpoints[rider] = checkpointsBehind(course, x);
}

/**
 * Holds riders within bounds, sees them past checkpoints and the finish, and puts back those who ask or are stranded.
 *
 * Reads Controls.checkpoint. Writes Race and Tally, and moves riders. Emits `checkpoint`, `finish` and `return`.
 */
export function RaceSystem(run: BmxRun): System {
  const { ground, checkpoints, finish } = run.course;
  const splits = createSplits({ checkpoints, start: ground[0][0], finish }, ground[ground.length - 1][0]);
  const riders = registerQuery(run.world, [run.stores.Tally]);
  return (): void => {
    const field = membersOf(run.world, riders);
    for (let i = 0; i < field.length; i++) {
      holdInBounds(run, field[i]);
      passMarks(run, field[i], splits);
    }
  };
}

function holdInBounds(run: BmxRun, rider: number): void {
  const x = run.stores.Transform.x[rider];
  const backstop = run.stores.Tally.backstop[rider];
  if (x < backstop || x > LIMITS.coordinate)
    placeBmx(run.site, rider, { x: clamp(x, backstop, LIMITS.coordinate) });
}

function passMarks(run: BmxRun, rider: number, splits: Splits): void {
  const { Transform, Bmx, Race } = run.stores;
  if (Race.finishTick[rider] > 0) return;
  const passed = Race.checkpoints[rider];
  passSplits(run, rider, splits, Transform.x[rider]);
  if (Race.checkpoints[rider] > passed) bank(run, rider, splits.checkpoints[Race.checkpoints[rider] - 1]);
  const isDue = isReturnDue(run.stores, rider, Bmx.stranded[rider] === 1, run.dt);
  if (isDue && Race.finishTick[rider] === 0) putBack(run, rider, splits);
}

function bank({ stores }: BmxRun, rider: number, x: number): void {
  stores.Tally.returnX[rider] = x;
  bankTally(stores, rider);
}

function putBack(run: BmxRun, entity: number, splits: Splits): void {
  const { Bmx, Race, Tally } = run.stores;
  // A run may start on the very edge of a gap, so a fall goes back to a place that is known to have a run-up.
  const x =
    Bmx.stranded[entity] === 1
      ? (splits.checkpoints[Race.checkpoints[entity] - 1] ?? splits.start)
      : Tally.returnX[entity];
  placeBmx(run.site, entity, { x });
  forfeitTally(run.stores, entity);
  Race.progress[entity] = progressAt(splits, x);
  run.emit({ type: "return", entity, x });
}
