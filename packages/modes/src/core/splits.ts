// The rules of a course that runs along one axis, past rising checkpoints to a finish.
import { clamp } from "hangtime/vehicles";
import type { Fault } from "../formats/schemas.ts";
import type { Run } from "./run.ts";

/** The places along the axis that the rules watch. */
export interface Splits {
  /** It ends with Infinity. */
  readonly checkpoints: Float64Array;
  readonly start: number;
  /** Infinity on a free ride. */
  readonly finish: number;
  /** The distance over which progress rises from 0 to 1. */
  readonly length: number;
}

/** The part of a course that splits are made from. */
export interface Stretch {
  checkpoints?: readonly number[];
  start: number;
  finish?: number;
}

/** On a free ride, progress rises as far as `end`. */
export function createSplits({ checkpoints = [], start, finish }: Stretch, end: number): Splits {
  return {
    checkpoints: Float64Array.from([...checkpoints, Infinity]),
    start,
    finish: finish ?? Infinity,
    length: (finish ?? end) - start,
  };
}

/** For a course's schema. `ends` names the start and the finish, in the mode's own words. */
export function findSplitFault(
  { checkpoints = [], start, finish = Infinity }: Stretch,
  ends: string,
): Fault | undefined {
  for (const [index, mark] of checkpoints.entries()) {
    const at = ["checkpoints", index];
    if (mark < start || mark > finish) return { at, cause: `${mark} is not between ${ends}` };
    if (mark <= checkpoints[index - 1]) return { at, cause: `${mark} is not past the checkpoint before it` };
  }
  return undefined;
}

/** Checkpoints behind a vehicle that starts part of the way along count as passed. */
export function checkpointsBehind({ checkpoints = [] }: Pick<Stretch, "checkpoints">, along: number): number {
  return checkpoints.filter((mark) => mark <= along).length;
}

export function progressAt({ start, length }: Splits, along: number): number {
  return clamp((along - start) / length, 0, 1);
}

/** Call it each tick until the vehicle has finished. Writes Race. Emits `checkpoint` and `finish`. */
export function passSplits(run: Run, entity: number, splits: Splits, along: number): void {
  const { Race } = run.stores;
  while (along >= splits.checkpoints[Race.checkpoints[entity] | 0])
    run.emit({ type: "checkpoint", entity, index: Race.checkpoints[entity]++ });
  Race.progress[entity] = progressAt(splits, along);
  if (along < splits.finish) return;
  Race.finishTick[entity] = run.tick;
  run.emit({ type: "finish", entity });
}
