import { hashNumbers } from "hangtime/sim";
import type { Run } from "./run.ts";

/**
 * Sixteen hex digits over what a player could see decide a run: the tick, and each vehicle's pose, race state and
 * score. No cache, cosmetic or memory layout is in it, so it outlives any change that leaves the run the same.
 * The list and its order are part of the stored formats.
 */
export function digest({ tick, field, stores: { Transform, Airborne, Race } }: Run): string {
  const { x, y, z, heading, pitch, roll } = Transform;
  const { progress, checkpoints, finishTick, score } = Race;
  const columns = [x, y, z, heading, pitch, roll, Airborne.on, progress, checkpoints, finishTick, score];
  const values = new Float64Array(1 + field.length * columns.length);
  let at = 0;
  values[at++] = tick;
  // Adding 0 turns -0 into 0, which nobody could tell apart.
  for (const vehicle of field) for (const column of columns) values[at++] = column[vehicle] + 0;
  return hashNumbers(values);
}
