// Mistakes in joining one package to another.
import { createWorld } from "bitecs";
import { createSimulation, hash, restore, snapshot, step } from "hangtime/sim";
import {
  createBmxComponents,
  createBmxContext,
  createBmxSystems,
  createControls,
  createRoverComponents,
  createRoverContext,
  createRoverSystems,
  spawnRover,
} from "hangtime/vehicles";
import { expect, test } from "vitest";
import { checkLaw, roverLaws } from "./index.ts";

function rovers(world) {
  const context = createRoverContext({ world, components: createRoverComponents(4) });
  spawnRover(context, { speed: 5 });
  return createRoverSystems(context);
}

function bikes(world, terrain = () => 0) {
  return createBmxSystems(createBmxContext({ world, components: createBmxComponents(4), terrain }));
}

test.each([rovers, bikes])(
  "a simulation refuses systems of another world, which snapshots would miss: %$",
  (make) => {
    const simulation = createSimulation();
    simulation.systems.push(...make(createWorld()));
    expect(() => step(simulation)).toThrow("systems[0] steps another world");
    expect(simulation.tick).toBe(0);
  },
);

test("a simulation refuses a list that was not spread", () => {
  const simulation = createSimulation();
  simulation.systems.push(rovers(simulation.world));
  expect(() => step(simulation)).toThrow("systems.push(...list)");
});

test("a snapshot's saved buffer opens in a fresh game, once it is a Float64Array again", () => {
  const [played, fresh] = [createSimulation(), createSimulation()];
  for (const { systems, world } of [played, fresh]) systems.push(...rovers(world));
  step(played);
  const saved = snapshot(played);
  for (const raw of [saved.buffer, [...saved]]) expect(() => restore(fresh, raw)).toThrow("new Float64Array");
  restore(fresh, new Float64Array(saved.buffer));
  expect(hash(fresh)).toBe(hash(played));
});

test("a restore drops the events that a handler's exception left unheard", () => {
  const simulation = createSimulation();
  const heard = [];
  function emit(event) {
    if (heard.push(event) === 1) throw new Error("A handler's own fault.");
  }
  const route = {
    cans: [
      [0, 0],
      [1, 0],
    ],
  };
  const context = createRoverContext({
    world: simulation.world,
    components: createRoverComponents(4),
    route,
    emit,
  });
  simulation.systems.push(...createRoverSystems(context));
  spawnRover(context, { speed: 5 });
  const before = snapshot(simulation);
  expect(() => step(simulation)).toThrow("own fault");
  restore(simulation, before);
  step(simulation);
  expect(heard.map(({ id }) => id)).toEqual([0, 0, 1]);
});

test.each(["materialsAt", "materialat", "matrialAt", "material"])("a terrain's %s is refused", (name) => {
  const terrain = { heightAt: () => 0, [name]: () => undefined };
  expect(() => bikes(createWorld(), terrain)).toThrow(`${name} is never called`);
});

test("a terrain may have other fields of the host's", () => {
  const terrain = { heightAt: () => 0, material: { colour: 0 }, matrixAt() {}, materialNameAt() {} };
  expect(() => bikes(createWorld(), terrain)).not.toThrow();
});

test("a control that is written with no entity throws", () => {
  expect(() => Object.assign(createControls(1), { throttle: 1 })).toThrow("throttle");
});

test("a store that is shared under no name, or a wrong one, is refused", () => {
  for (const shared of [{ x: [] }, { transform: { x: [] } }])
    expect(() => createBmxComponents(4, shared)).toThrow("is not a shared store");
});

test("checkLaw refuses a list", () => {
  expect(() => checkLaw(roverLaws())).toThrow("takes one law");
});
