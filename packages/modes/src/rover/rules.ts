import { registerQuery } from "bitecs";
import { membersOf, type System } from "hangtime/vehicles";
import { LIMITS } from "../core/limits.ts";
import { createSplits, passSplits } from "../core/splits.ts";
import type { RoverRun } from "./run.ts";

/** The race along a corridor. Reads Transform, and writes Race. Emits `checkpoint` and `finish`. */
export function RaceSystem(run: RoverRun): System {
  const { world, course } = run;
  const { Transform, Race } = run.stores;
  // A free ride's progress still has to rise, or an autopilot would be judged stuck.
  const splits = createSplits(
    { checkpoints: course.checkpoints, start: 0, finish: course.length },
    LIMITS.coordinate,
  );
  const racers = registerQuery(world, [Race]);
  return (): void => {
    for (const rover of membersOf(world, racers))
      if (Race.finishTick[rover] === 0) passSplits(run, rover, splits, Transform.z[rover]);
  };
}
