import { createWorld } from "bitecs";
import { lib } from "../host.test-helper.ts";

export const KINDS = ["Bmx", "Rover", "Hover"];

/** Each vehicle in metres, with nothing to slow it, and the half-width of its body. */
const COASTING = {
  Bmx: { ...lib.BMX_METRES, drag: 0, minSpeed: 0, bodyRadius: 1, pickupRadius: 2, bumpTolerance: 5 },
  Rover: { drag: 0, bodyRadius: 1, pickupRadius: 2, gravity: 10 },
  Hover: { drag: 0 },
};
export const RADIUS = { Bmx: 1, Rover: 1, Hover: 0.45 };

/** Flat ground with obstacles, on which a vehicle of any kind starts at the origin and faces +x. */
export function yard(kind, { world = createWorld(), dt = 1 / 60, capacity = 400, ...options } = {}) {
  const components = lib[`create${kind}Components`](capacity);
  const obstacles = lib.createObstacles({ world, components, frame: options.frame });
  const events = [];
  const emit = (event) => events.push(event);
  const context = lib[`create${kind}Context`]({
    world,
    components,
    terrain: () => 0,
    obstacles,
    emit,
    ...options,
  });
  const systems = lib[`create${kind}Systems`](context);
  const { Transform, Airborne, Bmx, Rover, Hover } = components;
  return {
    ...components,
    ...obstacles.components,
    world,
    context,
    obstacles,
    systems,
    events,
    heard: (type) => events.filter((event) => event.type === type),
    add: (fields) => lib.spawnObstacle(obstacles, fields),
    spawn: ({ stats, ...start } = {}) =>
      lib[`spawn${kind}`](context, {
        ...(kind !== "Bmx" && { heading: Math.PI / 2 }),
        ...start,
        stats: { ...COASTING[kind], ...stats },
      }),
    run(ticks, before = (_tick) => {}, after = () => {}) {
      for (let tick = 0; tick < ticks; tick++) {
        before(tick);
        for (const system of systems) system(dt);
        after();
      }
    },
    /** Along x and z. */
    velocity(entity) {
      if (Bmx) return [Airborne.on[entity] ? Bmx.vx[entity] : Bmx.speed[entity], 0];
      if (Hover) return [Hover.vx[entity], Hover.vz[entity]];
      const [sin, cos] = [Math.sin(Transform.heading[entity]), Math.cos(Transform.heading[entity])];
      return [
        Rover.speed[entity] * sin + Rover.skid[entity] * cos,
        Rover.speed[entity] * cos - Rover.skid[entity] * sin,
      ];
    },
  };
}
