import { createEntityIndex, createWorld, type World } from "bitecs";
import { TICK_SECONDS } from "./clock.ts";

/** A typed array of simulation state. */
export type NumberArray =
  Float64Array | Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

/** Advances part of a world by `dt` seconds. */
export type System = (dt: number) => void;

/** A bitecs world with all that it takes to step, snapshot and hash it. */
export interface Simulation<Event = unknown> {
  readonly world: World;
  /** The world's id allocator. A snapshot holds it, so that later spawns get the same ids. */
  readonly ids: ReturnType<typeof createEntityIndex>;
  readonly components: readonly object[];
  /** Every typed array in `components`, each indexed by entity. */
  readonly columns: readonly NumberArray[];
  /** State that belongs to no entity, such as a random generator. Add to it before the first snapshot. */
  readonly blocks: NumberArray[];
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
}

export interface SimulationDefinition {
  /** Objects of typed arrays, nested or not. An empty object is a tag. */
  components: readonly object[];
  blocks?: readonly NumberArray[];
  dt?: number;
}

/** Makes an empty world. State outside `components` and `blocks` is not restored, and fails the sync test. */
export function createSimulation<Event>(definition: SimulationDefinition): Simulation<Event> {
  const { components, blocks = [], dt = TICK_SECONDS } = definition;
  const ids = createEntityIndex();
  const events: Event[] = [];
  const simulation = {
    world: createWorld(ids),
    ids,
    components,
    columns: components.flatMap(columnsOf),
    blocks: [...blocks],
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
  if (events.length > 0) events.length = 0;
  simulation.tick++;
  for (let i = 0; i < systems.length; i++) systems[i](dt);
}

function columnsOf(value: unknown): NumberArray[] {
  if (ArrayBuffer.isView(value)) return [value as NumberArray];
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  // An empty list or a Map would pass for a tag, and no snapshot would hold what was later put in it.
  if (kind === "Object" || (Array.isArray(value) && value.length > 0))
    return Object.values(value as object).flatMap(columnsOf);
  throw new TypeError(`A component holds a plain ${kind}. Keep its state in typed arrays, one a field.`);
}
