import { addComponents } from "bitecs";
import {
  type BikeTuning,
  type Column,
  createHoverComponents,
  createHoverContext,
  createHoverSurface,
  createHoverSystems,
  type HoverBikeName,
  type HoverComponents,
  type HoverContext,
  type HoverEvent,
  type HoverSurface,
  type HoverSystems,
  spawnHover,
  type TerrainSource,
} from "hangtime/vehicles";
import type { RunOptions } from "../core/mode.ts";
import { createRace } from "../core/race.ts";
import { createRunWorld, type Run, type RunStores, seating } from "../core/run.ts";
import { type AirTally, createAirTally, openTally } from "../core/tally.ts";
import type { TurnScore } from "../core/turns.ts";
import { baseStats, withStats } from "../core/versions.ts";
import { ScoreSystem } from "./air/score.ts";
import { createWater } from "./air/water.ts";
import { type Circuit, createCircuit } from "./circuit.ts";
import { difficultyOf, type HoverCourse, type HoverSetup } from "./course.ts";
import { GateSystem } from "./gates.ts";
import { gridFor } from "./grid.ts";
import { createLaps, type LapEvent, type Laps, sightGate } from "./laps.ts";
import { RETURN_CENTRING, ReturnSystem } from "./return.ts";
import { RivalSystem } from "./rivals.ts";
import { ShoreSystem } from "./shore.ts";
import { bikeStatsOn, HOVER_VERSIONS } from "./versions.ts";

export interface HoverRun extends Run<HoverEvent | LapEvent | TurnScore> {
  readonly stores: HoverComponents & RunStores & { Laps: Laps; Tally: AirTally & { scoredTo: Column } };
  readonly course: HoverCourse;
  readonly circuit: Circuit;
  readonly sea: HoverSurface;
  readonly site: HoverContext;
  /** The bike that each of the field rides. */
  readonly bikes: readonly HoverBikeName[];
}

export interface HoverOptions extends RunOptions<HoverSystems, HoverSetup["start"]> {
  /** In place of the course's waves. */
  surface?: TerrainSource;
}

export function createHoverRun(setup: HoverSetup, options: HoverOptions = {}): HoverRun {
  const { course } = setup;
  const { returnCentring = RETURN_CENTRING, airPoints } = baseStats(HOVER_VERSIONS, course, options.rules);
  const stock = (bike: HoverBikeName): BikeTuning => bikeStatsOn(course, bike, options.rules);
  const tuned = (bike: HoverBikeName): BikeTuning => withStats(stock(bike), setup.stats);
  const { seats, rivals } = gridFor(setup);
  const grid = [
    ...seats.map((slot) => ({ ...slot, stats: tuned(slot.bike) })),
    ...rivals.map((slot) => ({ ...slot, stats: stock(slot.bike) })),
    ...(options.others ?? []).map((start = {}) => ({ ...seats[0], start, stats: tuned(seats[0].bike) })),
  ];
  const stores = Object.assign(createHoverComponents(grid.length), {
    Race: createRace(grid.length),
    Laps: createLaps(grid.length),
    Tally: createAirTally(grid.length, ["scoredTo"]),
  });
  const circuit = createCircuit(setup);
  const sea = options.surface ? createHoverSurface(options.surface) : createWater(course, circuit.land);
  const simulation = createRunWorld<HoverRun>(stores, options.dt);
  const { world, emit } = simulation;
  const site = createHoverContext({
    world,
    components: stores,
    surface: sea,
    posts: circuit.posts,
    obstacles: options.obstacles,
    emit,
  });
  const field = grid.map(({ start, bike, stats }) => spawnHover(site, { ...start, bike, stats }));

  const run: HoverRun = Object.assign(simulation, seating(field, seats.length), {
    stores,
    course,
    circuit,
    sea,
    site,
    bikes: grid.map(({ bike }) => bike),
  });
  for (const [i, bike] of field.entries()) {
    addComponents(world, bike, stores.Race, stores.Laps);
    stores.Race.headStart[bike] = grid[i].ahead;
    openTally(stores, bike);
    sightGate(run, bike);
  }
  run.blocks.push(sea.clock);
  if (rivals.length > 0) run.systems.push(RivalSystem(run, rivals, difficultyOf(setup)));
  run.systems.push(
    ...createHoverSystems(site, options.systems),
    ShoreSystem(run),
    GateSystem(run),
    ReturnSystem(
      run,
      [...seats, ...rivals].map(({ start }) => start),
      returnCentring,
    ),
  );
  if (airPoints) run.systems.push(ScoreSystem(run, airPoints));
  return run;
}
