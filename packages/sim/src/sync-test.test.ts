import { addEntity, query, removeEntity } from "bitecs";
import { expect, test } from "vitest";
import {
  createRandom,
  createSimulation,
  findDesync,
  hash,
  nextRandom,
  restore,
  snapshot,
  step,
} from "./index.ts";

/** Sparks that are born and die at random, with room for one more system. */
function createSparks(extraSystem = (_simulation, _Spark) => () => {}) {
  const Spark = { life: new Float64Array(64), heat: new Float32Array(64) };
  const random = createRandom(3);
  const simulation = createSimulation({ components: [Spark], blocks: [random] });
  const { world } = simulation;
  const burn = (dt) => {
    for (const spark of query(world, [Spark]).toSorted((a, b) => a - b)) {
      Spark.life[spark] -= dt;
      if (Spark.life[spark] < 0) removeEntity(world, spark);
    }
    const born = addEntity(world, Spark);
    Spark.life[born] = nextRandom(random) * 0.2;
    simulation.emit({ born });
  };
  simulation.systems.push(burn, extraSystem(simulation, Spark));
  return simulation;
}

const syncTest = (extraSystem) =>
  findDesync({ create: () => createSparks(extraSystem), advance: step, ticks: 200 });

test("a world that spawns and removes entities stays in sync", () => {
  expect(syncTest(undefined)).toBeUndefined();
});

test("state kept in a closure fails the sync test", () => {
  const leaky = (_simulation, Spark) => {
    let warmth = 0;
    return () => {
      Spark.heat[1] = warmth++;
    };
  };
  expect(syncTest(leaky)).toBe(2);
});

test("a result that depends on query order stays in sync", () => {
  const orderDependent =
    ({ world }, Spark) =>
    () => {
      for (const [place, spark] of query(world, [Spark]).entries()) Spark.heat[spark] = place;
    };
  expect(syncTest(orderDependent)).toBeUndefined();
});

test("going back in the same world gives the same future", () => {
  const sparks = createSparks();
  const hashAfter = (ticks) => {
    for (let i = 0; i < ticks; i++) step(sparks);
    return hash(sparks);
  };
  const then = hashAfter(5);
  const saved = snapshot(sparks);
  const future = hashAfter(100);
  restore(sparks, saved);
  expect([hash(sparks), hashAfter(100)]).toEqual([then, future]);
  expect(future).not.toBe(then);
});

test("the hash sees the last bit of a number", () => {
  const sparks = createSparks();
  step(sparks);
  const before = hash(sparks);
  sparks.columns[0][1] *= 1 + Number.EPSILON;
  expect(hash(sparks)).not.toBe(before);
});

test("a snapshot of another simulation is refused", () => {
  const other = createSimulation({ components: [] });
  expect(() => restore(createSparks(), snapshot(other))).toThrow(/another simulation/);
});

test.each([{ x: 1 }, { x: new BigInt64Array(4) }, { names: new Map() }])(
  "%o, which a snapshot could not hold, is refused as a component",
  (component) => {
    expect(() => createSimulation({ components: [component] })).toThrow(/typed arrays/);
  },
);
