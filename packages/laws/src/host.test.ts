import { hasComponent, removeEntity } from "bitecs";
import { createSimulation, findDesync, restore, snapshot, step } from "hangtime/sim";
import {
  createFrame,
  createHoverComponents,
  createHoverContext,
  createHoverSystems,
  createRoverComponents,
  createRoverContext,
  createRoverSystems,
  readPose,
  spawnHover,
  spawnRover,
} from "hangtime/vehicles";
import { expect, test } from "vitest";

test.each([
  [
    "rover",
    createRoverComponents,
    createRoverContext,
    createRoverSystems,
    spawnRover,
    { route: { cans: [[0, 5]] } },
  ],
  [
    "hover bike",
    createHoverComponents,
    createHoverContext,
    createHoverSystems,
    spawnHover,
    { surface: (_x, _z, time) => time },
  ],
])(
  "a host's %s rolls back, whether or not its context's blocks are added by hand",
  (_, createComponents, createContext, createSystems, spawn, terrain) => {
    const create = (withBlocks) => () => {
      const components = createComponents(1);
      const simulation = createSimulation();
      const context = createContext({
        world: simulation.world,
        emit: simulation.emit,
        components,
        ...terrain,
      });
      simulation.systems.push(...createSystems(context));
      if (withBlocks) simulation.blocks.push(...context.blocks);
      spawn(context, { speed: 15 });
      return simulation;
    };
    expect(findDesync({ create: create(true), advance: step, ticks: 20 })).toBeUndefined();
    expect(findDesync({ create: create(false), advance: step, ticks: 20 })).toBeUndefined();
  },
);

test("a restore gives a removed vehicle back to its own context, and to the host's own Transform", () => {
  const simulation = createSimulation();
  const { world } = simulation;
  const components = createRoverComponents(4);
  const Body = { x: new Float32Array(5), z: [] };
  const [driven, parked] = [createFrame({ Transform: Body, scale: 2 }), undefined].map((frame) =>
    createRoverContext({ world, components, frame }),
  );
  simulation.systems.push(...createRoverSystems(driven));
  const [rover, other] = [spawnRover(driven, { z: 6, speed: 20 }), spawnRover(parked, { speed: 10 })];
  const saved = snapshot(simulation);
  step(simulation);
  const stepped = Body.z[rover];
  for (const entity of [rover, other]) removeEntity(world, entity);
  spawnRover(driven, { z: 90 });
  step(simulation);

  restore(simulation, saved);
  expect([hasComponent(world, rover, Body), Body.z[rover], readPose(driven, rover, 0).position.z]).toEqual([
    true,
    6,
    6,
  ]);
  step(simulation);
  expect([Body.z[rover], components.Transform.z[other], hasComponent(world, other, Body)]).toEqual([
    stepped,
    0,
    false,
  ]);
});
