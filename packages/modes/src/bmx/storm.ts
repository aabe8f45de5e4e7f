// The rules of an endless course: one life, with a storm behind.
import { clamp, lerp, placeBmx, type System } from "hangtime/vehicles";
import { LIMITS } from "../core/limits.ts";
import type { BmxRun } from "./run.ts";

/** The storm is never further than this behind the leader, so a lead cannot be banked (units). */
export const STORM_LAG = 1800;
/** It gathers speed over this distance (units), from a pace that any rider can hold to one that needs the mechanics (units/s). */
const STORM = { from: 380, to: 600, over: 150_000 };
/** Between split times (units). */
const SPLIT_EVERY = 5000;

export function stormSpeedAt(distance: number): number {
  return lerp(STORM.from, STORM.to, clamp(distance / STORM.over, 0, 1));
}

/** Reads Transform and Bmx. Writes Race and Tally.storm, and stops a rider who is out. Emits `checkpoint`, `caught` and `finish`. */
export function StormSystem(run: BmxRun): System {
  const { field, course } = run;
  const { Transform, Bmx, Race, Tally } = run.stores;
  const start = course.ground[0][0];
  for (const rider of field) Tally.storm[rider] = Transform.x[rider] - STORM_LAG;
  return (dt: number): void => {
    let storm = Tally.storm[field[0]];
    storm += stormSpeedAt(storm - start) * dt;
    for (const rider of field)
      if (Race.finishTick[rider] === 0) storm = Math.max(storm, Transform.x[rider] - STORM_LAG);
    for (const entity of field) {
      Tally.storm[entity] = storm;
      if (Race.finishTick[entity] > 0) continue;
      const distance = Transform.x[entity] - start;
      Race.progress[entity] = Math.max(Race.progress[entity], clamp(distance / LIMITS.coordinate, 0, 1));
      while (distance >= SPLIT_EVERY * (Race.checkpoints[entity] + 1))
        run.emit({ type: "checkpoint", entity, index: Race.checkpoints[entity]++ });
      const isDown = Bmx.downFor[entity] + Bmx.stranded[entity] > 0 || distance > LIMITS.coordinate;
      if (!isDown && Transform.x[entity] > storm) continue;
      if (!isDown) run.emit({ type: "caught", entity });
      if (!isDown) placeBmx(run.site, entity, { x: Transform.x[entity] });
      Bmx.stranded[entity] = 1;
      Race.finishTick[entity] = run.tick;
      run.emit({ type: "finish", entity });
    }
  };
}

/** How far a rider has come along an endless course (units). */
export function distanceOf({ stores: { Race } }: BmxRun, rider: number): number {
  return Race.progress[rider] * LIMITS.coordinate;
}
