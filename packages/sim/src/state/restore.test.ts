import * as ecs from "bitecs";
import { addComponent, addEntity, getRelationTargets, hasComponent, query, removeEntity } from "bitecs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createSimulation, findDesync, findDifference, hash, restore, snapshot, step } from "../index.ts";
import { createZoo } from "./zoo.test-helper.ts";

const STATE = Symbol.for("hangtime.state");

function createHost() {
  const world = ecs.createWorld();
  const Position = { x: [] };
  const Sprite = {};
  const ChildOf = ecs.createRelation(ecs.withAutoRemoveSubject);
  const [parent, child] = [addEntity(world, Position, Sprite), addEntity(world, Position)];
  addComponent(world, child, ChildOf(parent));
  Position.x[parent] = 5;
  const simulation = createSimulation({ world, components: { Position } });
  const seen = [];
  ecs.observe(world, ecs.onAdd(Position), (entity) => void seen.push(["add", entity, Position.x[entity]]));
  ecs.observe(world, ecs.onRemove(Position), (entity) => void seen.push(["remove", entity]));
  return { world, Position, Sprite, ChildOf, parent, child, simulation, seen };
}

test("undoing a spawn leaves survivors their relations and unlisted components, and tells of one removal", () => {
  const { world, Position, Sprite, ChildOf, parent, child, simulation, seen } = createHost();
  const saved = snapshot(simulation);
  const spawned = addEntity(world, Position);
  addComponent(world, child, ChildOf(spawned));
  Position.x[parent] = Position.x[spawned] = 9;
  seen.length = 0;
  restore(simulation, saved);
  expect(seen).toEqual([["remove", spawned]]);
  expect(getRelationTargets(world, child, ChildOf)).toEqual([parent]);
  expect(hasComponent(world, parent, Sprite)).toBe(true);
  expect([Position.x[parent], Position.x[spawned], addEntity(world)]).toEqual([5, undefined, spawned]);
});

test("an entity that took over an id is replaced by the one that had it, whose observer finds its data", () => {
  const { world, Position, Sprite, child, simulation, seen } = createHost();
  Position.x[child] = 7;
  const saved = snapshot(simulation);
  removeEntity(world, child);
  expect(addEntity(world, Position, Sprite)).toBe(child);
  Position.x[child] = 1;
  seen.length = 0;
  restore(simulation, saved);
  restore(simulation, saved);
  expect(seen).toEqual([
    ["remove", child],
    ["add", child, 7],
  ]);
  expect(hasComponent(world, child, Sprite)).toBe(false);
});

test("what observers spawn and write during a restore is undone", () => {
  const { world, Position, child, simulation } = createHost();
  const [saved, before] = [snapshot(simulation), hash(simulation)];
  removeEntity(world, child);
  addEntity(world);
  addEntity(world, Position);
  ecs.observe(world, ecs.onRemove(Position), () => void addEntity(world));
  ecs.observe(world, ecs.onAdd(Position), (entity) => {
    Position.x[entity] = addEntity(world);
  });
  restore(simulation, saved);
  expect(hash(simulation)).toBe(before);
});

test("a removed prefab comes back as a prefab", () => {
  const { world, Position, parent, child, simulation } = createHost();
  const prefab = ecs.addPrefab(world);
  addComponent(world, prefab, Position);
  const saved = snapshot(simulation);
  removeEntity(world, prefab);
  restore(simulation, saved);
  expect(hasComponent(world, prefab, Position)).toBe(true);
  expect([...query(world, [Position])]).toEqual([parent, child]);
});

test.each([false, true])(
  "any detour that is undone leaves the same future (versioned ids: %s)",
  (versioned) => {
    const detours = fc.array(fc.record({ on: fc.nat(12), off: fc.nat(12) }), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.nat(), detours, (seed, plan) => {
      const [straight, winding] = [createZoo(seed, versioned), createZoo(seed, versioned)];
      for (const { on, off } of plan) {
        const saved = snapshot(winding.simulation);
        for (let i = 0; i < off; i++) winding.advance([i + 1]);
        restore(winding.simulation, saved);
        for (let i = 0; i < on; i++) for (const zoo of [straight, winding]) zoo.advance([0]);
        const [ours, theirs] = [straight, winding].map(({ simulation }) => snapshot(simulation));
        expect(findDifference(straight.simulation, ours, theirs)).toBeUndefined();
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    const create = () => createZoo(1, versioned).simulation;
    expect(findDesync({ create, advance: step, ticks: 100 })).toBeUndefined();
  },
);

test("a context's state joins by itself, once", () => {
  function create(capacity) {
    const simulation = createSimulation();
    const Fuel = { left: new Float64Array(capacity) };
    const context = { name: "rover", components: { Fuel }, blocks: [Uint8Array.of(1)], restored: vi.fn() };
    simulation.world[STATE] = [context];
    return { simulation, context, Fuel };
  }
  const [first, second] = [create(4), create(4)];
  first.simulation.blocks.push(...first.context.blocks);
  for (const left of [4, 5, 6]) first.Fuel.left[addEntity(first.simulation.world, first.Fuel)] = left;
  first.context.blocks[0][0] = 9;
  const saved = snapshot(first.simulation);
  restore(second.simulation, saved);
  expect([...second.Fuel.left, ...second.context.blocks[0]]).toEqual([0, 4, 5, 6, 9]);
  expect(second.context.restored).toHaveBeenCalledOnce();
  expect(() => restore(create(2).simulation, saved)).toThrow("Fuel.left has no room for entity 2");
});

test("a store that the host has grown is followed", () => {
  const Fuel = { left: Float64Array.of(0, 4) };
  const simulation = createSimulation({ components: { Fuel } });
  addEntity(simulation.world, Fuel);
  const saved = snapshot(simulation);
  Fuel.left = Float64Array.of(0, 1, 0, 0);
  restore(simulation, saved);
  expect(Fuel.left[1]).toBe(4);
});

test("a world that has been reset is still followed", () => {
  const { world, Position, simulation } = createHost();
  snapshot(simulation);
  ecs.resetWorld(world);
  addEntity(world, {});
  const entity = addEntity(world, Position);
  const saved = snapshot(simulation);
  removeEntity(world, entity);
  restore(simulation, saved);
  expect([...query(world, [Position])]).toEqual([entity]);
});

test("transferring one snapshot leaves another whole", () => {
  const { simulation } = createHost();
  const [first, second] = [snapshot(simulation), snapshot(simulation)];
  expect(structuredClone(first, { transfer: [first.buffer] })).toEqual(second);
  expect(second.buffer.byteLength).toBe(second.byteLength);
  expect(() => restore(simulation, first)).toThrow(/transferred/);
});

test("mistakes are refused, with their cause", () => {
  expect(() => createSimulation({ wrld: {} })).toThrow('"wrld" is not an option');
  expect(() => createSimulation(ecs.createWorld())).toThrow("{ world }");
  expect(() => createSimulation({ world: {} })).toThrow("createWorld");
  expect(() => createSimulation({ blocks: [[1]] })).toThrow("typed array");
  const { Position, parent, simulation } = createHost();
  Position.x[parent] = new Map();
  expect(() => snapshot(simulation)).toThrow("Position.x holds a Map");
  const index = ecs.createEntityIndex();
  addEntity(ecs.createWorld(index));
  expect(() => snapshot(createSimulation({ world: ecs.createWorld(index) }))).toThrow(
    "shares its entity index",
  );
});

test.each([
  [({ Body }) => Body.heat[2]++, { component: "Body", field: "heat", entity: 2, ours: 0, theirs: 1 }],
  [({ Label }) => Label[3].tags.push("x"), { component: "Label", entity: 3, theirs: { tags: [true, "x"] } }],
  [({ world, Asleep }) => addComponent(world, 2, Asleep), { component: "Asleep", entity: 2, theirs: true }],
  [({ world, Likes }) => addComponent(world, 2, Likes(3)), { component: "Likes", entity: 2 }],
  [({ world }) => removeEntity(world, 2), { field: "exists", entity: 2, ours: true, theirs: false }],
  [({ random }) => random[1]++, { component: "blocks[0]", field: "1" }],
])("a difference is named: %#", (change, expected) => {
  const zoo = createZoo(1);
  const before = snapshot(zoo.simulation);
  change(zoo);
  expect(findDifference(zoo.simulation, before, snapshot(zoo.simulation))).toMatchObject(expected);
});
