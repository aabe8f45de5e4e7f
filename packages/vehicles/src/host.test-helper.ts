import { createWorld } from "bitecs";
import * as vehicles from "./index.ts";

/** The three vehicles' functions are named alike, so a test can look one up by its vehicle. */
export const lib = { ...vehicles };

export const hills = (x, z) => 2 * Math.sin(z / 6) + 0.01 * x;
const grid = Float32Array.from({ length: 11 * 401 }, (_, i) => hills(10 * (i % 11) - 50, Math.floor(i / 11)));
const field = lib.heightField(grid, { columns: 11, spacing: 1, x: -5 });
export const humps = (x) => 40 * Math.sin(x / 90);
export const samples = Array.from({ length: 601 }, (_, i) => humps(10 * i));

export const KINDS = {
  Bmx: {
    function: () => ({ ground: lib.sampleGround(humps, { to: 6000, spacing: 10 }) }),
    array: () => ({ ground: lib.sampleGround(samples, { spacing: 10 }) }),
    holed: () => ({ ground: lib.sampleGround((x) => Math.sqrt(50 - x), { to: 99, spacing: 1 }) }),
    raw: { ground: samples },
    heightAt: humps,
    start: { speed: 400 },
  },
  Rover: {
    function: () => ({ terrain: hills }),
    array: () => ({ terrain: field }),
    holed: () => ({ terrain: { heightAt: (_, z) => Math.sqrt(20 - z) } }),
    raw: { terrain: grid },
    heightAt: hills,
    start: { speed: 10 },
  },
  Hover: {
    function: () => ({ surface: hills }),
    array: () => ({ surface: field }),
    holed: () => ({ surface: (_, z) => Math.sqrt(20 - z) }),
    raw: { surface: grid },
    heightAt: hills,
    start: { speed: 25 },
  },
};

export function host(
  kind,
  {
    world = createWorld(),
    shared = undefined,
    terrain = KINDS[kind].function(),
    heard = undefined,
    replacements = {},
  } = {},
) {
  const components = lib[`create${kind}Components`](8, shared);
  const events = [];
  const emit = (event) => {
    events.push(event);
    heard?.(event);
  };
  const context = lib[`create${kind}Context`]({ world, components, ...terrain, emit });
  const systems = lib[`create${kind}Systems`](context, replacements);
  return {
    ...components,
    world,
    context,
    events,
    spawn(start = {}) {
      const entity = lib[`spawn${kind}`](context, { ...KINDS[kind].start, ...start });
      floorIt(components, entity);
      return entity;
    },
    run(ticks, dt = 1 / 60) {
      for (let i = 0; i < ticks; i++) for (const system of systems) system(dt);
    },
  };
}

export function floorIt({ Controls }, entity) {
  Controls.throttle[entity] = 1;
  Controls.hop[entity] = 1;
}

export const poseOf = ({ Transform }, entity) => Object.values(Transform).map((column) => column[entity]);

export function rideAlone(kind, ticks) {
  const alone = host(kind);
  const entity = alone.spawn();
  alone.run(ticks);
  return { pose: poseOf(alone, entity), events: alone.events };
}
