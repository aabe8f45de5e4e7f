// The race on a route with a path: progress along the way, gates, and being put back.
import { registerQuery } from "bitecs";
import { type Column, membersOf, placeRover, type System } from "hangtime/vehicles";
import { countCrash } from "../../core/score.ts";
import { createSplits, passSplits, progressAt, type Splits } from "../../core/splits.ts";
import { type AirTally, bankTally, createAirTally, forfeitTally, isReturnDue } from "../../core/tally.ts";
import type { RoverRun } from "../run.ts";
import { turnAtBank } from "./banks.ts";
import type { MoonGround } from "./ground.ts";
import { createWayPlace, followWay, gateAt, type Way, type WayPlace } from "./way.ts";

/** What the rules remember about a rover. */
export interface RoverTally extends AirTally {
  /** How far along the way it is, and how far past the way's edge: below 0 within it (m). */
  along: Column;
  outside: Column;
  /** How far along it was when it last scored, or was put back (m). */
  scoredTo: Column;
}

export type WayEvent =
  | { type: "crash"; entity: number; hazard: "rille" | "astray" }
  | { type: "return"; entity: number; x: number; z: number };

/** A rover that is further than this past the way's edge is astray (m). A flight may swing wider, and come back. */
export const STRAY = { onGround: 16, inAir: 36 };

export function createRoverTally(capacity: number): RoverTally {
  return createAirTally(capacity, ["along", "outside", "scoredTo"]);
}

/**
 * Follows each rover along the way, and puts back those that ask, fall or stray.
 *
 * Reads Transform and Controls.checkpoint. Writes Race and Tally, and moves rovers. Emits `checkpoint`, `finish`,
 * `crash` and `return`.
 */
export function WaySystem(run: RoverRun, ground: MoonGround): System {
  const { world, course, stores } = run;
  const { way } = ground;
  const [path] = way.lines;
  const stretch = { checkpoints: course.checkpoints, start: 0, finish: course.length };
  const splits = createSplits(stretch, path[path.length - 1].along);
  const place = createWayPlace(way);
  const racers = registerQuery(world, [stores.Race]);
  return (dt): void => {
    const rovers = membersOf(world, racers);
    for (let i = 0; i < rovers.length; i++) {
      const rover = rovers[i];
      if (stores.Race.finishTick[rover] > 0) continue;
      const isStranded = stores.Tally.strandedFor[rover] > 0 || !follow(run, ground, place, rover);
      if (!isStranded) passGates(run, rover, splits);
      if (isReturnDue(stores, rover, isStranded, dt) && stores.Race.finishTick[rover] === 0)
        putBack(run, rover, way, splits);
    }
  };
}

/** Returns whether the rover is still in the race. */
function follow(run: RoverRun, ground: MoonGround, place: WayPlace, entity: number): boolean {
  const { Transform, Airborne, Tally } = run.stores;
  const x = Transform.x[entity];
  const z = Transform.z[entity];
  const { along, outside } = followWay(ground.way, place, x, z, Tally.along[entity]);
  const isAstray = outside > (Airborne.on[entity] === 1 ? STRAY.inAir : STRAY.onGround);
  if (isAstray || ground.isLost(x, Transform.y[entity], z)) {
    // A tumble into a rille is one mishap, and has been counted.
    if (run.stores.Rover.tumblingFor[entity] === 0) countCrash(run.stores, entity);
    run.emit({ type: "crash", entity, hazard: isAstray ? "astray" : "rille" });
    return false;
  }
  Tally.along[entity] = along;
  Tally.outside[entity] = outside;
  if (outside > 0 && Airborne.on[entity] === 0) turnAtBank(run, entity, place);
  return true;
}

function passGates(run: RoverRun, rover: number, splits: Splits): void {
  const { Race, Tally } = run.stores;
  const passed = Race.checkpoints[rover];
  passSplits(run, rover, splits, Tally.along[rover]);
  if (Race.checkpoints[rover] > passed) bankTally(run.stores, rover);
}

function putBack(run: RoverRun, entity: number, way: Way, splits: Splits): void {
  const { Race, Tally } = run.stores;
  const along = splits.checkpoints[Race.checkpoints[entity] - 1] ?? 0;
  const { x, z, heading } = gateAt(way, along);
  placeRover(run.site, entity, { x, z, heading });
  forfeitTally(run.stores, entity);
  Tally.along[entity] = Tally.scoredTo[entity] = along;
  Race.progress[entity] = progressAt(splits, along);
  run.emit({ type: "return", entity, x, z });
}
