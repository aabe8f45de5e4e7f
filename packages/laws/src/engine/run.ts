import { hypot } from "hangtime/vehicles";
import { assume, Breach } from "../law.ts";
import { type Scenery, tracePath, type Vector } from "../recording.ts";
import type { EngineWorld, Push } from "./adapter.ts";
import type { Settings } from "./settings.ts";
import { createTerrain, heightOf, isOver } from "./terrain.ts";
import type { EngineTrial } from "./trials.ts";

export interface State {
  tick: number;
  position: Required<Vector>;
  velocity: Required<Vector>;
}

/** Builds the trial's world, and frees it when `use` has done. */
export function withWorld<T>(settings: Settings, trial: EngineTrial, use: (world: EngineWorld) => T): T {
  const { radius, gravity, dt } = settings;
  const [position, velocity] = [{ ...trial.position }, { ...trial.velocity }];
  const world = settings.create({ terrain: createTerrain(trial), position, velocity, radius, gravity, dt });
  if (typeof world?.step !== "function" || typeof world.read !== "function")
    throw new TypeError("The engine's create must return an object with step and read.");
  try {
    return use(world);
  } finally {
    world.free?.();
  }
}

/** The state at tick `from`, and after each tick until the inputs end or the body leaves the terrain. */
export function* statesOf(world: EngineWorld, trial: EngineTrial, from = 0): Generator<State> {
  const pushes = trial.inputs.flatMap(({ ticks, x = 0, z = 0 }) =>
    Array.from({ length: ticks }, (): Push => ({ x, z })),
  );
  for (let tick = from; tick <= pushes.length; tick++) {
    try {
      if (tick > from) world.step(pushes[tick - 1]);
    } catch (cause) {
      throw new Breach(tick, `the engine threw ${cause}`, { cause });
    }
    const { position, velocity } = world.read();
    const state = { tick, position: copy(position), velocity: copy(velocity) };
    if (isAllFinite(state) && !isOver(trial, state.position.x, state.position.z)) return;
    yield state;
  }
}

/** Engines hand out vectors that they go on to change. */
function copy({ x, y, z = 0 }: Vector): Required<Vector> {
  return { x, y, z };
}

export function numbersOf({ position, velocity }: State): number[] {
  return [...Object.values(position), ...Object.values(velocity)];
}

function isAllFinite(state: State): boolean {
  return numbersOf(state).every(Number.isFinite);
}

export function sceneryOf({ radius, dt }: Settings, trial: EngineTrial): Scenery {
  const { ground, across } = trial;
  const seams = { x: ground.map(([x]) => x), z: (across ?? []).map(([z]) => z) };
  return { ground: across ? (x, z) => heightOf(trial, x, z) : ground, radius, dt, seams };
}

/** The states, as a path on a failure's page. */
export function traced(states: Iterable<State>, scenery: Scenery, name?: string): State[] {
  const trace = tracePath(scenery, name);
  return Array.from(states, (state) => {
    trace(state.tick, state.position);
    return state;
  });
}

/** The whole run is made before it is judged, so that a failure's page shows what came of it. */
export function play(
  settings: Settings,
  trial: EngineTrial,
  scenery = sceneryOf(settings, trial),
  name?: string,
): State[] {
  return withWorld(settings, trial, (world) => traced(statesOf(world, trial), scenery, name));
}

export function distance(a: Required<Vector>, b: Required<Vector>): number {
  return hypot(hypot(a.x - b.x, a.z - b.z), a.y - b.y);
}

export function assumeMoved(states: readonly State[]): void {
  assume(
    states.some(({ position }) => distance(position, states[0].position) > 0),
    "the body never moved.",
  );
}
