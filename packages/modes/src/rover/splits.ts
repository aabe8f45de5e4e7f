import { registerQuery } from "bitecs";
import { clamp, membersOf, type System } from "hangtime/vehicles";
import { LIMITS } from "../limits.ts";
import type { RoverRun } from "./run.ts";

/** Reads Transform. Writes Race. Emits `checkpoint` and `finish`. */
export function SplitSystem(run: RoverRun): System {
  const { world, course } = run;
  const { Transform, Race } = run.stores;
  const marks = Float64Array.from([...(course.checkpoints ?? []), Infinity]);
  const finish = course.length ?? Infinity;
  // A free ride's progress still has to rise, or an autopilot would be judged stuck.
  const length = course.length ?? LIMITS.coordinate;
  const racers = registerQuery(world, [Race]);
  return (): void => {
    for (const entity of membersOf(world, racers)) {
      if (Race.finishTick[entity] > 0) continue;
      while (Transform.z[entity] >= marks[Race.checkpoints[entity]]) {
        run.emit({ type: "checkpoint", entity, index: Race.checkpoints[entity]++ });
      }
      Race.progress[entity] = clamp(Transform.z[entity] / length, 0, 1);
      if (Transform.z[entity] < finish) continue;
      Race.finishTick[entity] = run.tick;
      run.emit({ type: "finish", entity });
    }
  };
}
