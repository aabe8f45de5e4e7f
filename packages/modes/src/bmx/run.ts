import { addComponents } from "bitecs";
import { createSimulation } from "hangtime/sim";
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
import type { Run, RunOptions, RunStores } from "../core/mode.ts";
import { createRace } from "../core/race.ts";
import type { BmxCourse, BmxSetup } from "./course.ts";
import { createTally, enterRace, RaceSystem, type Tally } from "./rules.ts";

export interface BmxRun extends Run<BmxEvent | { type: "return"; entity: number; x: number }> {
  readonly stores: BmxComponents & RunStores & { Tally: Tally };
  readonly course: BmxCourse;
  readonly ground: Ground;
  readonly site: BmxContext;
}

export type BmxOptions = RunOptions<BmxSystems, BmxSetup["start"]>;

export function createBmxRun({ course, stats, start }: BmxSetup, options: BmxOptions = {}): BmxRun {
  const starts = [start, ...(options.others ?? [])];
  const count = starts.length;
  const stores = Object.assign(createBmxComponents(count), {
    Race: createRace(count),
    Tally: createTally(count),
  });
  const simulation = createSimulation<BmxRun["events"][number]>({
    components: Object.values(stores),
    dt: options.dt,
  });
  const site = createBmxContext({
    world: simulation.world,
    components: stores,
    ground: course.ground,
    emit: simulation.emit,
  });
  const field = starts.map((place) => spawnBmx(site, { x: place?.x, speed: place?.speed, stats }));

  const run: BmxRun = Object.assign(simulation, {
    player: field[0],
    field,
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
