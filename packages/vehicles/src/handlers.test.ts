// What a host may do in answer to an event.
import { addEntity, addPrefab, createWorld, IsA, removeEntity } from "bitecs";
import { expect, test } from "vitest";
import { host, lib } from "./host.test-helper.ts";

test("an event that a handler causes is heard after those that came before it", () => {
  const heard = ({ type, entity }) => type === "can" && lib.applyImpulse(game.context, entity, { y: 7000 });
  const cans = [
    [1, 9],
    [-1, 9],
  ];
  const game = host("Rover", { terrain: { route: { cans } }, heard });
  game.Controls.hop[game.spawn()] = 0;
  while (game.events.length === 0) game.run(1);
  expect(game.events.map(({ type }) => type)).toEqual(["can", "can", "launch"]);
});

test("a prefab's instance that is made in the middle of a tick meets nothing on the way to its place", () => {
  const world = createWorld();
  const shared = lib.createVehicleComponents(8);
  const obstacles = lib.createObstacles({ world, components: shared });
  const heard = ({ type }) => type === "launch" && addEntity(world, IsA(prefab));
  const terrain = { terrain: (x) => (x < -900 ? 0 : -50), obstacles };
  const game = host("Bmx", { world, shared, terrain, heard });
  const prefab = addPrefab(world);
  lib.initBmx(game.context, prefab, { x: 1000 });
  lib.spawnObstacle(obstacles, { kind: "can", x: 500 });
  game.spawn({ x: -910 });
  game.run(3);
  expect(game.events.map(({ type }) => type)).toEqual(["launch"]);
});

test("a boulder that two rovers hit is replaced once, though the new one has its id", () => {
  const world = createWorld();
  const shared = lib.createVehicleComponents(8);
  const obstacles = lib.createObstacles({ world, components: shared });
  const addBoulder = (z) => lib.spawnObstacle(obstacles, { kind: "boulder", z, radius: 5 });
  function heard({ other }) {
    if (other === undefined) return;
    removeEntity(world, other);
    addBoulder(500);
  }
  const game = host("Rover", { world, shared, terrain: { obstacles }, heard });
  const boulder = addBoulder(10);
  for (const x of [-2, 2]) game.Controls.hop[game.spawn({ x })] = 0;
  game.run(60);
  expect(game.events.map(({ what, other }) => [what, other])).toEqual([
    ["boulder", boulder],
    ["boulder", undefined],
  ]);
});
