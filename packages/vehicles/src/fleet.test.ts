// bitecs as its own manual describes it, through the public entry point alone.
import * as bitecs from "bitecs";
import { describe, expect, test } from "vitest";
import { floorIt, host, KINDS, lib, poseOf, rideAlone } from "./host.test-helper.ts";

const { addComponent, addEntity, addPrefab, createWorld, IsA, query, removeEntity } = bitecs;
const stateOf = (world) => world[Symbol.for("hangtime.state")];

describe.each(Object.keys(KINDS))("%s", (kind) => {
  const { start } = KINDS[kind];
  const alone = rideAlone(kind, 200);

  /** Another context, on the same world and the same stores. */
  function sibling({ world, context: { components } }) {
    const context = lib[`create${kind}Context`]({ world, components, ...KINDS[kind].function() });
    return { context, systems: lib[`create${kind}Systems`](context) };
  }

  test("after resetWorld a new vehicle rides, and whatever has the old id is left alone", () => {
    const game = host(kind);
    const old = game.spawn();
    game.run(10);
    const left = poseOf(game, old);
    bitecs.resetWorld(game.world);
    expect(addEntity(game.world)).toBe(old);
    game.run(5);
    const entity = game.spawn();
    game.run(200);
    expect([poseOf(game, old), poseOf(game, entity)]).toEqual([left, alone.pose]);
  });

  test("systems and contexts made over and over add no query, and a removed context leaves nothing", () => {
    const game = host(kind);
    game.spawn();
    game.run(1);
    const { queries } = game.world[bitecs.$internal];
    const count = queries.size;
    for (let i = 0; i < 5; i++) {
      const { context, systems } = sibling(game);
      lib[`spawn${kind}`](context);
      for (const system of systems) system(0.01);
      lib.removeContext(context);
    }
    expect([queries.size, stateOf(game.world).length, bitecs.getAllEntities(game.world)]).toEqual([
      count,
      1,
      [1],
    ]);
  });

  test("two contexts on one store each step their own, and placing a vehicle hands it over", () => {
    const game = host(kind);
    const other = sibling(game);
    const [mine, theirs] = [game.spawn(), lib[`spawn${kind}`](other.context, start)];
    const waiting = poseOf(game, theirs);
    game.run(200);
    expect([poseOf(game, mine), poseOf(game, theirs)]).toEqual([alone.pose, waiting]);
    lib[`place${kind}`](other.context, mine, start);
    game.run(5);
    expect(poseOf(game, mine)).toEqual(waiting);
    for (const system of other.systems) system(0.01);
    expect(poseOf(game, mine)).not.toEqual(waiting);
  });

  test("a paused vehicle is handed over too, and stays paused", () => {
    const game = host(kind);
    const other = sibling(game);
    const entity = game.spawn();
    bitecs.removeComponent(game.world, entity, game[kind]);
    lib[`place${kind}`](other.context, entity, start);
    lib.removeContext(game.context);
    expect(bitecs.getAllEntities(game.world)).toEqual([entity]);
    expect(bitecs.hasComponent(game.world, entity, game[kind])).toBe(false);
  });

  test("a removed context spawns nothing", () => {
    const game = host(kind);
    lib.removeContext(game.context);
    expect(() => game.spawn()).toThrow("has been removed");
    expect(bitecs.getAllEntities(game.world)).toEqual([]);
  });

  test("an instance of a prefab's prefab rides as a spawned vehicle does, and the prefab stays", () => {
    const game = host(kind);
    const [base, variant] = [addPrefab(game.world), addPrefab(game.world)];
    lib[`init${kind}`](game.context, base, start);
    addComponent(game.world, variant, IsA(base));
    floorIt(game, variant);
    const parked = poseOf(game, base);
    const entity = addEntity(game.world, IsA(variant));
    game.run(200);
    expect([poseOf(game, entity), poseOf(game, base)]).toEqual([alone.pose, parked]);
  });

  test("init makes a vehicle of the host's own entity, and its component alone does not", () => {
    const game = host(kind);
    const entity = addEntity(game.world, game[kind]);
    expect(() => game.run(1)).toThrow(`Entity 1 has ${kind}, but no context. Call init${kind}`);
    lib[`init${kind}`](game.context, entity, start);
    floorIt(game, entity);
    game.run(200);
    expect(poseOf(game, entity)).toEqual(alone.pose);
  });

  test("it stops when its component is taken away, and goes on when that is given back", () => {
    const game = host(kind);
    const entity = game.spawn();
    game.run(100);
    bitecs.removeComponent(game.world, entity, game[kind]);
    game.run(50);
    addComponent(game.world, entity, game[kind]);
    game.run(100);
    expect(poseOf(game, entity)).toEqual(alone.pose);
  });

  test("an observer of its component sees it already placed", () => {
    const game = host(kind);
    const seen = [];
    bitecs.observe(game.world, bitecs.onAdd(game[kind]), (entity) => seen.push(game.Transform.x[entity]));
    game.spawn({ x: 7 });
    expect(seen).toEqual([7]);
  });

  test("a handler that removes, queries and spawns costs no other vehicle a step", () => {
    const heard = ({ entity }) => {
      if (entity !== 1 || replaced++ > 0) return;
      removeEntity(game.world, entity);
      query(game.world, [game[kind]]);
      game.spawn({ x: -900, speed: 0 });
    };
    let replaced = 0;
    const game = host(kind, { heard });
    const [, , last] = [game.spawn({ x: 2 * Math.PI * 90 }), game.spawn({ x: 1200 }), game.spawn()];
    game.run(200);
    expect(replaced).toBeGreaterThan(0);
    expect(poseOf(game, last)).toEqual(alone.pose);
  });

  test("with no ECS, a handler may take its vehicle off the list that is being stepped", () => {
    const components = lib[`create${kind}Components`](1);
    const indexes = [0, 1];
    const emit = ({ entity }) => entity === 0 && indexes[0] === 0 && indexes.shift();
    const site = lib[`create${kind}Site`]({ components, ...KINDS[kind].function(), emit });
    for (const index of indexes) {
      lib[`init${kind}`](site, index, index === 0 ? { ...start, x: 50 } : start);
      floorIt(components, index);
    }
    for (let i = 0; i < 200; i++) lib[`step${kind}Site`](site, indexes, 1 / 60);
    expect([indexes, poseOf(components, 1)]).toEqual([[1], alone.pose]);
  });

  test("a versioned id, or what is no entity, is not blamed on capacity", () => {
    const game = host(kind, { world: createWorld(bitecs.createEntityIndex(bitecs.withVersioning(8))) });
    removeEntity(game.world, game.spawn());
    expect(() => game.spawn()).toThrow(/is a versioned id.*without withVersioning/);
    const obstacles = lib.createObstacles({ world: game.world, components: game.context.components });
    expect(() => lib.spawnObstacle(obstacles, { kind: "can" })).toThrow("is a versioned id");
    expect(() => lib[`place${kind}`](game.context, undefined)).toThrow("undefined is not an entity");
  });
});

test.each([removeEntity, bitecs.resetWorld])(
  "the heir to an id hears none of the last one's events: %$",
  (remove) => {
    const heard = ({ entity }) => {
      remove(game.world, entity);
      game.spawn({ x: 500 });
    };
    const game = host("Rover", {
      terrain: {
        route: {
          cans: [
            [1, 9],
            [-1, 9],
          ],
        },
      },
      heard,
    });
    game.Controls.hop[game.spawn()] = 0;
    while (game.events.length === 0) game.run(1);
    expect(game.events).toMatchObject([{ type: "can" }]);
  },
);

test("a rover that is copied onto a recycled id has met nothing", () => {
  const game = host("Rover", { terrain: { route: { cans: [[0, 5]] } } });
  const prefab = addPrefab(game.world);
  lib.initRover(game.context, prefab);
  const old = game.spawn();
  game.run(60);
  expect(lib.roverHasMet(game.context, old, 0)).toBe(true);
  removeEntity(game.world, old);
  expect(addEntity(game.world, IsA(prefab))).toBe(old);
  expect(lib.roverHasMet(game.context, old, 0)).toBe(false);
});

test("a rover that is handed to a level has not met what the last rover with its id did", () => {
  const game = host("Rover", { terrain: { route: { cans: [[0, 5]] } } });
  const lobby = lib.createRoverContext({ world: game.world, components: game.context.components });
  const old = game.spawn();
  game.run(60);
  removeEntity(game.world, old);
  lib.placeRover(game.context, lib.spawnRover(lobby));
  expect(lib.roverHasMet(game.context, old, 0)).toBe(false);
});

test.each(["Bmx", "Rover", "Hover"])("a %s whose new start is refused rides on as it was", (kind) => {
  const game = host(kind);
  const entity = game.spawn();
  expect(() => lib[`init${kind}`](game.context, entity, { x: Number.NaN })).toThrow("x is NaN");
  game.run(100);
  expect(poseOf(game, entity)).toEqual(rideAlone(kind, 100).pose);
});
