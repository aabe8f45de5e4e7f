import { createSimulation, findDesync, step } from "hangtime/sim";
import {
  createHoverComponents,
  createHoverContext,
  createHoverSystems,
  createRoverComponents,
  createRoverContext,
  createRoverSystems,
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
