import { addComponents } from "bitecs";
import {
  createRoverComponents,
  createRoverContext,
  createRoverSystems,
  type RouteLayout,
  type RoverComponents,
  type RoverContext,
  type RoverEvent,
  type RoverSiteOptions,
  type RoverStart,
  type RoverSystems,
  rollingTerrain,
  spawnRover,
} from "hangtime/vehicles";
import { LIMITS } from "../core/limits.ts";
import type { RunOptions } from "../core/mode.ts";
import { createRace } from "../core/race.ts";
import { createRunWorld, type Run, type RunStores, seatCount, seating } from "../core/run.ts";
import { checkpointsBehind } from "../core/splits.ts";
import { openTally } from "../core/tally.ts";
import { scoreTurns, type TurnScore } from "../core/turns.ts";
import { baseStats, withStats } from "../core/versions.ts";
import { type MoonGround, moonGround } from "./air/ground.ts";
import { createRoverTally, type RoverTally, type WayEvent, WaySystem } from "./air/rules.ts";
import { breaksNewGround } from "./air/score.ts";
import { findOnWay, gateAt, type Way } from "./air/way.ts";
import type { RoverCourse, RoverSetup } from "./course.ts";
import { RaceSystem } from "./rules.ts";
import { createTank, createTankRules, type Tank, type TankRules } from "./tank.ts";
import { ROVER_VERSIONS, type RoverRuleStats } from "./versions.ts";

export interface RoverRun extends Run<RoverEvent | WayEvent | TurnScore> {
  readonly stores: RoverComponents & RunStores & { Tank: Tank; Tally: RoverTally };
  readonly course: RoverCourse;
  /** Of a route with a path. */
  readonly ground?: MoonGround;
  readonly site: RoverContext;
  readonly rules: TankRules;
}

export interface RoverOptions
  extends RunOptions<RoverSystems, RoverSetup["start"]>,
    Pick<RoverSiteOptions, "terrain" | "debugLog"> {}

/** How far a rover may stray behind the start of a course that has a base (m). */
const ROOM_BEHIND_START = 100;
/** In the tank at the start, unless the course or the scenario says (litres). */
const USUAL_FUEL = 50;

export function createRoverRun(setup: RoverSetup, options: RoverOptions = {}): RoverRun {
  const { course } = setup;
  const seats = seatCount(setup);
  // Rovers pass through each other, and each has its own cans to take, so every seat has the same start.
  const starts = [...Array.from({ length: seats }, () => setup.start), ...(options.others ?? [])];
  const count = starts.length;
  const { tankSize, hopCost, canFuel, thrustCost, perfectFuel, airPoints, ...stats } =
    withStats<RoverRuleStats>(baseStats(ROVER_VERSIONS, course, options.rules), setup.stats);
  const stores = Object.assign(createRoverComponents(count), {
    Race: createRace(count),
    Tank: createTank(count),
    Tally: createRoverTally(count),
  });
  const rules = createTankRules(stores, { tankSize, hopCost, canFuel, thrustCost, perfectFuel });
  const simulation = createRunWorld<RoverRun>(stores, options.dt);
  const ground = moonGround(course);
  const site = createRoverContext({
    world: simulation.world,
    components: stores,
    terrain: options.terrain ?? ground ?? (course.relief && rollingTerrain(course.relief)),
    route: layoutOf(setup),
    rules,
    obstacles: options.obstacles,
    debugLog: options.debugLog,
    emit: simulation.emit,
  });
  const field = starts.map(({ fuel, ...given } = {}) => {
    const place = withStats<RoverStart>(usualPlace(ground?.way), given);
    const { x = 0, z = 0 } = place;
    const rover = spawnRover(site, { ...place, stats });
    addComponents(simulation.world, rover, stores.Race, stores.Tank, stores.Tally);
    openTally(stores, rover);
    stores.Tally.along[rover] = ground ? findOnWay(ground.way, x, z).along : z;
    stores.Tank.fuel[rover] = fuel ?? startingFuel(course, rules);
    stores.Race.checkpoints[rover] = checkpointsBehind(course, stores.Tally.along[rover]);
    return rover;
  });

  const run: RoverRun = Object.assign(simulation, seating(field, seats), {
    stores,
    course,
    ground,
    site,
    rules,
  });
  run.blocks.push(...site.blocks);
  const race = ground ? WaySystem(run, ground) : RaceSystem(run);
  // One system, since most ticks have no event.
  run.systems.push(...createRoverSystems(site, options.systems), (dt) => {
    if (run.events.length > 0) {
      for (const event of run.events) rules.record(event);
      scoreTurns(run, airPoints, (landing) => breaksNewGround(run, landing));
    }
    race(dt);
  });
  return run;
}

export function startingFuel({ fuel = USUAL_FUEL }: RoverCourse, { tankSize }: { tankSize: number }): number {
  return Math.min(fuel, tankSize);
}

/** Where a rover starts, unless the scenario says. */
export function usualPlace(way: Way | undefined): Record<"x" | "z" | "heading", number> {
  const { x = 0, z = 0, heading = 0 } = way ? gateAt(way, 0) : {};
  return { x, z, heading };
}

function layoutOf({ course, start }: RoverSetup): RouteLayout {
  const behind =
    course.length === undefined || course.path ? -Infinity : Math.min(0, start?.z ?? 0) - ROOM_BEHIND_START;
  return {
    cans: course.cans,
    craters: course.craters,
    boulders: course.boulders,
    halfWidth: course.halfWidth ?? LIMITS.coordinate,
    minZ: Math.max(behind, -LIMITS.coordinate),
    maxZ: LIMITS.coordinate,
  };
}
