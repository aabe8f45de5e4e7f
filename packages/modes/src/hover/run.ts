import { addComponents } from "bitecs";
import { createSimulation } from "hangtime/sim";
import {
  createHoverComponents,
  createHoverContext,
  createHoverSurface,
  createHoverSystems,
  createSea,
  type HoverBikeName,
  type HoverComponents,
  type HoverContext,
  type HoverEvent,
  type HoverSurface,
  type HoverSystems,
  spawnHover,
} from "hangtime/vehicles";
import type { Run, RunOptions, RunStores } from "../core/mode.ts";
import { createRace } from "../core/race.ts";
import { type Circuit, createCircuit } from "./circuit.ts";
import type { HoverCourse, HoverSetup } from "./course.ts";
import { GateSystem } from "./gates.ts";
import { createLaps, type LapEvent, type Laps, sightGate } from "./laps.ts";
import { ReturnSystem } from "./return.ts";
import { gridFor, RivalSystem } from "./rivals.ts";
import { ShoreSystem } from "./shore.ts";

export interface HoverRun extends Run<HoverEvent | LapEvent> {
  readonly stores: HoverComponents & RunStores & { Laps: Laps };
  readonly course: HoverCourse;
  readonly circuit: Circuit;
  readonly sea: HoverSurface;
  readonly site: HoverContext;
  /** The bike that each of the field rides. */
  readonly bikes: readonly HoverBikeName[];
}

export interface HoverOptions extends RunOptions<HoverSystems, HoverSetup["start"]> {
  /** In place of the course's waves. */
  surface?: HoverSurface["heightAt"];
}

export function createHoverRun(setup: HoverSetup, options: HoverOptions = {}): HoverRun {
  const { course, stats, start } = setup;
  const [own, ...rivals] = gridFor(setup);
  const others = (options.others ?? []).map((place) => ({ ...place, bike: own.bike, stats }));
  const grid = [{ ...own, stats }, ...rivals, ...others];
  const stores = Object.assign(createHoverComponents(grid.length), {
    Race: createRace(grid.length),
    Laps: createLaps(grid.length),
  });
  const sea = options.surface ? createHoverSurface(options.surface) : createSea(course.waves ?? []);
  const circuit = createCircuit(setup);
  const simulation = createSimulation<HoverRun["events"][number]>({
    components: Object.values(stores),
    blocks: [sea.clock],
    dt: options.dt,
  });
  const { world, emit } = simulation;
  const site = createHoverContext({ world, components: stores, surface: sea, posts: circuit.posts, emit });
  const field = grid.map((place) => spawnHover(site, place));

  const run: HoverRun = Object.assign(simulation, {
    player: field[0],
    stores,
    course,
    circuit,
    sea,
    site,
    field,
    bikes: grid.map(({ bike }) => bike),
  });
  for (const bike of field) {
    addComponents(world, bike, stores.Race, stores.Laps);
    sightGate(run, bike);
  }
  if (setup.rivals) run.systems.push(RivalSystem(run));
  run.systems.push(
    ...createHoverSystems(site, options.systems),
    ShoreSystem(run),
    GateSystem(run),
    ReturnSystem(run, start),
  );
  return run;
}
