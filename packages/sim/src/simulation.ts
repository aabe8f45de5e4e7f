import { createWorld, type World } from "bitecs";
import { TICK_SECONDS } from "./clock.ts";
import { checkNames, checkTickLength } from "./options.ts";
import type { Lives } from "./state/entities.ts";
import type { NumberArray } from "./state/fields.ts";
import { internalsOf } from "./state/internals.ts";
import { createLayout, type Layout, type StateSource } from "./state/layout.ts";
import { type QueryOrder, queryOrderOf, sortQueries } from "./state/query-order.ts";

/** Advances part of a world by `dt` seconds. */
export type System = (dt: number) => void;

/** A bitecs world with all that it takes to step, snapshot and hash it. */
export interface Simulation<Event = unknown> extends StateSource {
  /** Run in order, once a tick. */
  readonly systems: System[];
  /** What happened during the last tick. Read it after `step`; the next `step` empties it. */
  readonly events: Event[];
  /** The event sink to hand to systems. */
  emit(event: Event): void;
  /** Seconds a tick. */
  readonly dt: number;
  /** Ticks begun so far: 1 during and after the first. */
  tick: number;
  /** The library's own bookkeeping. */
  readonly cache: { layout: Layout; order: QueryOrder; readonly lives: Lives };
}

export interface SimulationDefinition {
  /** A world to adopt, with whatever is in it. Left out, an empty one is made. */
  world?: World;
  /** The components and relations that snapshots hold. Give them by name, and errors and desyncs use the names. */
  components?: StateSource["components"];
  blocks?: readonly NumberArray[];
  dt?: number;
}

const OPTIONS = ["world", "components", "blocks", "dt"];

/** State outside `components`, `blocks` and the world's vehicle contexts is not restored, and fails the sync test. */
export function createSimulation<Event>(definition: SimulationDefinition = {}): Simulation<Event> {
  if (internalsOf(definition)) throw new TypeError("Give the world by name: createSimulation({ world }).");
  checkNames(definition, OPTIONS, "an option of createSimulation");
  const { world = createWorld(), components = [], blocks = [], dt = TICK_SECONDS } = definition;
  if (!internalsOf(world)) throw new TypeError("world is not a bitecs world. Make it with createWorld.");
  checkTickLength(dt);
  const source: StateSource = { world, components, blocks: [...blocks], columns: [] };
  const events: Event[] = [];
  const simulation = {
    world,
    components,
    blocks: source.blocks,
    columns: source.columns,
    cache: { layout: createLayout(source), order: queryOrderOf(world), lives: { sets: [], renewed: [] } },
    systems: [],
    events,
    emit: (event: Event): void => void events.push(event),
    // A field that has only ever held fractions is boxed afresh each time that it is passed to a system.
    dt: undefined,
    tick: 0,
  };
  return Object.assign(simulation as Omit<typeof simulation, "dt">, { dt });
}

export function step(simulation: Simulation): void {
  const { systems, events, dt } = simulation;
  const order = orderOf(simulation);
  if (events.length > 0) events.length = 0;
  if (simulation.tick === 0) checkSystems(simulation);
  simulation.tick++;
  sortQueries(order);
  for (let i = 0; i < systems.length; i++) {
    systems[i](dt);
    sortQueries(order);
  }
}

/** A vehicle's system names its world. One of another would run, but no snapshot or hash would cover it. */
function checkSystems({ systems, world }: Simulation): void {
  for (const [i, system] of systems.entries()) {
    if (typeof system !== "function")
      throw new TypeError(`systems[${i}] is not a function. Spread a list, as in systems.push(...list).`);
    if ("world" in system && system.world !== world)
      throw new TypeError(
        `systems[${i}] steps another world. Give createSimulation({ world }) the context's.`,
      );
  }
}

/** `resetWorld` gives a world new queries. */
export function orderOf({ cache, world }: Simulation): QueryOrder {
  if (cache.order.queries !== cache.order.internals.queries) cache.order = queryOrderOf(world);
  return cache.order;
}
