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
import type { Run, RunStores } from "../mode.ts";
import { createRace } from "../race.ts";
import type { BmxCourse, BmxSetup } from "./course.ts";
import { BoundsSystem, CheckpointSystem, createTally, enterRace, ScoreSystem, type Tally } from "./rules.ts";

export interface BmxRun extends Run<BmxEvent | { type: "return"; entity: number; x: number }> {
  readonly stores: BmxComponents & RunStores & { Tally: Tally };
  readonly course: BmxCourse;
  readonly ground: Ground;
  readonly site: BmxContext;
}

/** For hosts that test their own physics under these rules. */
export interface BmxOptions {
  systems?: Partial<BmxSystems>;
  /** Seconds a tick. */
  dt?: number;
}

export function createBmxRun({ course, stats, start }: BmxSetup, options: BmxOptions = {}): BmxRun {
  const stores = { ...createBmxComponents(1), Race: createRace(1), Tally: createTally(1) };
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
  const player = spawnBmx(site, { x: start?.x, speed: start?.speed, stats });
  addComponents(simulation.world, player, stores.Race, stores.Tally);

  const run: BmxRun = { ...simulation, player, stores, course, site, ground: site.ground };
  enterRace(run, player);
  run.systems.push(
    ...createBmxSystems(site, options.systems),
    ScoreSystem(run),
    BoundsSystem(run),
    CheckpointSystem(run),
  );
  return run;
}
