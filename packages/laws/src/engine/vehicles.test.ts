// Hangtime's own vehicles, through the same adapter as any other engine.
import { createSimulation, restore, snapshot, step } from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { checkLaw, engineLaws } from "../index.ts";

function worldOf(components, scene, { createContext, createSystems, spawn, velocityOf }) {
  const simulation = createSimulation({ components: Object.values(components), dt: scene.dt });
  const context = createContext({ world: simulation.world, components });
  simulation.systems.push(...createSystems(context));
  simulation.blocks.push(...context.blocks);
  const entity = spawn(context);
  const { Transform, Controls } = components;
  return {
    step({ x, z }) {
      Controls.throttle[entity] = context.ground ? x : z;
      Controls.steer[entity] = x;
      step(simulation);
    },
    read: () => ({
      position: { x: Transform.x[entity], y: Transform.y[entity], z: Transform.z[entity] },
      velocity: velocityOf(entity),
    }),
    save() {
      const saved = snapshot(simulation);
      return () => restore(simulation, saved);
    },
  };
}

const placeOf = ({ position: { x, z }, velocity }) => ({
  x,
  z,
  heading: Math.atan2(velocity.x, velocity.z),
  speed: Math.hypot(velocity.x, velocity.z),
});

/** Puts a vehicle that was spawned on the ground into the air, if that is where the scene has it. */
function lift({ world, components: { Transform, Airborne } }, entity, { position }) {
  if (position.y <= Transform.y[entity]) return;
  Transform.y[entity] = position.y;
  vehicles.setAirborne(Airborne, entity, true, world);
}

const bmx = {
  dimensions: 2,
  size: 60,
  radius: 0,
  gravity: 620,
  create(scene) {
    const components = vehicles.createBmxComponents(1);
    const { Bmx, Airborne, Transform } = components;
    return worldOf(components, scene, {
      createContext: (options) =>
        vehicles.createBmxContext({ ...options, ground: scene.terrain.points.map(([x, y]) => [x, y, 0]) }),
      createSystems: vehicles.createBmxSystems,
      spawn(context) {
        const { position, velocity } = scene;
        const bike = vehicles.spawnBmx(context, { x: position.x, speed: velocity.x, stats: { minSpeed: 0 } });
        lift(context, bike, scene);
        [Bmx.vx[bike], Bmx.vy[bike]] = [velocity.x, velocity.y];
        return bike;
      },
      velocityOf: (bike) =>
        Airborne.on[bike]
          ? { x: Bmx.vx[bike], y: Bmx.vy[bike] }
          : {
              x: Bmx.speed[bike] * Math.cos(Transform.pitch[bike]),
              y: Bmx.speed[bike] * Math.sin(Transform.pitch[bike]),
            },
    });
  },
};

const rover = {
  dimensions: 3,
  size: 2,
  radius: 0,
  gravity: 1.62,
  create(scene) {
    const components = vehicles.createRoverComponents(1);
    const { Rover } = components;
    return worldOf(components, scene, {
      createContext: (options) =>
        vehicles.createRoverContext({ ...options, terrain: scene.terrain.heightAt }),
      createSystems: vehicles.createRoverSystems,
      spawn(context) {
        const entity = vehicles.spawnRover(context, placeOf(scene));
        lift(context, entity, scene);
        Rover.vy[entity] = scene.velocity.y;
        return entity;
      },
      velocityOf: (entity) => ({
        x: Rover.groundSpeed[entity] * Rover.forwardX[entity],
        y: Rover.vy[entity],
        z: Rover.groundSpeed[entity] * Rover.forwardZ[entity],
      }),
    });
  },
};

const { hoverHeight, gravity } = vehicles.resolveTune({});
const hover = {
  dimensions: 3,
  size: 2,
  radius: hoverHeight,
  gravity,
  create(scene) {
    const components = vehicles.createHoverComponents(1);
    const { Hover } = components;
    const { terrain, position, velocity } = scene;
    return worldOf(components, scene, {
      createContext: (options) => vehicles.createHoverContext({ ...options, surface: terrain.heightAt }),
      createSystems: vehicles.createHoverSystems,
      spawn(context) {
        const height = position.y - terrain.heightAt(position.x, position.z);
        const bike = vehicles.spawnHover(context, { ...placeOf(scene), height });
        Hover.vy[bike] = velocity.y;
        return bike;
      },
      velocityOf: (bike) => ({ x: Hover.vx[bike], y: Hover.vy[bike], z: Hover.vz[bike] }),
    });
  },
};

// Each is held to what docs/physics.md promises of it, and skips the laws that its design breaks on purpose.
describe.each([
  ["the BMX", bmx, { "a mirrored": "It faces +x: its throttle is a pedal one way and a brake the other." }],
  ["the rover", { ...rover, thinnest: 1 }, {}],
  [
    "the hover bike",
    // It may miss a wall that is thinner than a move, and a crest may rise between its probes.
    { ...hover, thinnest: 8, tolerances: { depth: 0.1 } },
    { coasting: "Its springs start with energy that its height and speed do not show." },
  ],
])("%s", (_, engine, exceptions) => {
  const reasonFor = ({ name }) => Object.entries(exceptions).find(([start]) => name.startsWith(start))?.[1];
  for (const law of engineLaws(engine)) {
    test.skipIf(reasonFor(law))(law.name, () => checkLaw(law, { runs: 30, onSkip: expect.unreachable }));
  }
});
