import { addComponents } from "bitecs";
import {
  type BmxComponents,
  type BmxContext,
  type BmxEvent,
  type BmxSystems,
  createBmxComponents,
  createBmxContext,
  createBmxSystems,
  type Ground,
  spawnBmx,
} from "hangtime/vehicles";
import type { RunOptions } from "../core/mode.ts";
import { createRace } from "../core/race.ts";
import { createRunWorld, type Run, type RunStores, seatCount, seating } from "../core/run.ts";
import { baseStats, withStats } from "../core/versions.ts";
import type { BmxCourse, BmxSetup } from "./course.ts";
import { createTally, enterRace, RaceSystem, type Tally } from "./rules.ts";
import { BMX_VERSIONS } from "./versions.ts";

export interface BmxRun extends Run<BmxEvent | { type: "return"; entity: number; x: number }> {
  readonly stores: BmxComponents & RunStores & { Tally: Tally };
  readonly course: BmxCourse;
  readonly ground: Ground;
  readonly site: BmxContext;
}

export type BmxOptions = RunOptions<BmxSystems, BmxSetup["start"]>;

export function createBmxRun(setup: BmxSetup, options: BmxOptions = {}): BmxRun {
  const { course } = setup;
  const seats = seatCount(setup);
  const stats = withStats(baseStats(BMX_VERSIONS, course, options.rules), setup.stats);
  // Riders pass through each other, so every seat has the same start.
  const starts = [...Array.from({ length: seats }, () => setup.start), ...(options.others ?? [])];
  const count = starts.length;
  const stores = Object.assign(createBmxComponents(count), {
    Race: createRace(count),
    Tally: createTally(count),
  });
  const simulation = createRunWorld<BmxRun>(stores, options.dt);
  const site = createBmxContext({
    world: simulation.world,
    components: stores,
    ground: course.ground,
    emit: simulation.emit,
  });
  const field = starts.map((place) => spawnBmx(site, { x: place?.x, speed: place?.speed, stats }));

  const run: BmxRun = Object.assign(simulation, seating(field, seats), {
    stores,
    course,
    site,
    ground: site.ground,
  });
  for (const bike of field) {
    addComponents(run.world, bike, stores.Race, stores.Tally);
    enterRace(run, bike);
  }
  run.systems.push(...createBmxSystems(site, options.systems), RaceSystem(run));
  return run;
}
