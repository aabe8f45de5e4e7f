// Mistakes in joining one package to another.
import { createWorld } from "bitecs";
import { createSimulation, hash, restore, snapshot, step } from "hangtime/sim";
import { createRoverComponents, createRoverContext, createRoverSystems, spawnRover } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { checkLaw, roverLaws } from "./index.ts";

function rovers(world) {
  const context = createRoverContext({ world, components: createRoverComponents(4) });
  spawnRover(context, { speed: 5 });
  return createRoverSystems(context);
}

test("a simulation refuses the systems of another world, which its snapshots would miss", () => {
  const simulation = createSimulation();
  simulation.systems.push(...rovers(createWorld()));
  expect(() => step(simulation)).toThrow("systems[0] steps another world");
  expect(simulation.tick).toBe(0);
});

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

test("checkLaw refuses a list", () => {
  expect(() => checkLaw(roverLaws())).toThrow("takes one law");
});
