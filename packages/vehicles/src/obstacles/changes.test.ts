import {
  addComponent,
  addEntity,
  addPrefab,
  createWorld,
  hasComponent,
  IsA,
  removeComponent,
  removeEntity,
  resetWorld,
} from "bitecs";
import { describe, expect, test } from "vitest";
import { lib } from "../host.test-helper.ts";
import { MOST_COMPARED } from "./follow.ts";
import { KINDS, yard } from "./yard.test-helper.ts";

const POST = { kind: "post", x: 10, radius: 2 };

describe.each(KINDS)("%s", (kind) => {
  test.each([
    ["spawned", true, -99, (game) => game.add(POST)],
    ["moved there", true, -99, (game, post) => lib.moveObstacle(game.obstacles, post, { x: 10 })],
    ["written there", true, -99, (game, post) => game.Transform.x.fill(10, post, post + 1)],
    ["made wider", true, 40, (game, post) => game.Obstacle.radius.fill(32, post, post + 1)],
    ["written away", false, 10, (game, post) => game.Transform.x.fill(-99, post, post + 1)],
    ["removed", false, 10, (game, post) => removeEntity(game.world, post)],
    ["stripped of Obstacle", false, 10, (game, post) => removeComponent(game.world, post, game.Obstacle)],
  ])("knows in the next step of a post that is %s", (_, isMet, x, change) => {
    const game = yard(kind);
    const post = game.add({ ...POST, x });
    game.spawn({ speed: 60 });
    game.run(6);
    change(game, post);
    game.run(2);
    expect(game.heard("bump")).toHaveLength(isMet ? 1 : 0);
  });
});

function crowded() {
  const game = yard("Rover");
  const far = Array.from({ length: MOST_COMPARED + 99 }, (_, i) => game.add({ ...POST, z: 100 + 10 * i }));
  game.spawn({ speed: 60 });
  return { ...game, far };
}

test("among many obstacles, a write that may have been missed is an error, and is then followed", () => {
  const game = crowded();
  game.run(2);
  game.Transform.z[game.far[70]] = 0;
  expect(() => game.run(2)).toThrow(/obstacle 71 was written directly.*moving: true/);
  game.run(9);
  expect(game.events).toMatchObject([{ other: 71 }]);
});

test("among many obstacles, one that is moving may be written", () => {
  const game = crowded();
  const post = game.add({ ...POST, z: 50, moving: true });
  game.run(6);
  game.Transform.z[post] = 0;
  game.run(2);
  expect(game.events).toMatchObject([{ other: post }]);
});

test("resetWorld takes the obstacles too, and new ones work", () => {
  const game = yard("Rover");
  for (const x of [10, 11, 12]) game.add({ ...POST, x });
  resetWorld(game.world);
  game.spawn({ speed: 60 });
  game.run(20);
  const posts = [30, 40].map((x) => game.add({ ...POST, x }));
  removeEntity(game.world, posts[0]);
  game.run(30);
  expect(game.events).toMatchObject([{ other: posts[1] }]);
});

test("two contexts that share obstacles see the same move", () => {
  const game = yard("Rover");
  const { world, obstacles, events } = game;
  const components = lib.createHoverComponents(400, game.context.components);
  const context = lib.createHoverContext({
    world,
    components,
    obstacles,
    emit: (event) => events.push(event),
  });
  game.systems.push(...lib.createHoverSystems(context));
  game.spawn();
  lib.spawnHover(context, { z: 20 });
  const posts = [0, 20].map((z) => game.add({ ...POST, z }));
  game.run(60, () => {
    for (const post of posts) game.Transform.x[post] -= 0.2;
  });
  expect(events.map(({ speed }) => speed)).toEqual([expect.closeTo(12), expect.closeTo(12)]);
});

test("a site with no ECS adds, moves, removes and restores them", () => {
  const components = { ...lib.createRoverComponents(4), Obstacle: lib.createObstacle(4) };
  const obstacles = lib.createObstacles({ components });
  const site = lib.createRoverSite({ components, obstacles });
  const reach = () => {
    lib.initRover(site, 1, { heading: Math.PI / 2, speed: 60, stats: { drag: 0, bodyRadius: 1 } });
    for (let tick = 0; tick < 60; tick++) lib.stepRoverSite(site, [1], 1 / 60);
    return Math.round(components.Transform.x[1]);
  };
  lib.initObstacle(obstacles, 0, POST);
  expect(reach()).toBe(7);
  lib.moveObstacle(obstacles, 0, { x: 30 });
  expect(reach()).toBe(27);
  const saved = components.Obstacle.kind.slice();
  lib.removeObstacle(obstacles, 0);
  expect(reach()).toBe(60);
  components.Obstacle.kind.set(saved);
  obstacles.restored();
  expect(reach()).toBe(27);
});

test("in a frame, they are in the host's units and its own Transform", () => {
  const Body = { x: new Float32Array(401), y: new Float32Array(401) };
  const game = yard("Bmx", { frame: lib.createFrame({ Transform: Body, scale: 10, yDown: true }) });
  game.spawn({ speed: 40 });
  const cans = [-15, -25].map((y) => game.add({ kind: "can", x: 30, y }));
  const post = game.add({ kind: "post", x: 900, radius: 20 });
  expect([Body.x[post], Body.y[cans[0]]]).toEqual([900, -15]);
  Body.x[post] = 100;
  game.run(120);
  expect(game.events).toMatchObject([
    { other: cans[0], x: 30 },
    { other: post, x: 80, speed: 40 },
  ]);
});

test.each([
  [(game) => game.add({ kind: "rock", radius: 1 }), /"rock" is not a kind of obstacle/],
  [(game) => game.add({ kind: "post" }), /A post's radius is 0. Give one above 0/],
  [(game) => game.add({ ...POST, z: Number.NaN }), /A post's z is NaN/],
  [(game) => game.add({ ...POST, size: 1 }), /"size" is not part of an obstacle/],
  [(game) => lib.moveObstacle(game.obstacles, game.spawn(), { x: 1 }), /Entity 1 is not an obstacle/],
  [(game) => lib.spawnObstacle(game.context, POST), /Give the obstacles that createObstacles returns/],
  [
    (game) => game.run(1, () => addComponent(game.world, addEntity(game.world), game.Obstacle)),
    /Call initObstacle/,
  ],
  [(game) => game.run(1, () => game.Transform.x.fill(Number.NaN, game.add(POST))), /Obstacle 1's x is NaN/],
  [() => yard("Bmx", { obstacles: [POST] }), /Give obstacles as createObstacles returns them/],
  [
    () => yard("Bmx", { obstacles: undefined }).spawn({ stats: { bumps: 1 } }),
    /bumps needs a context with obstacles/,
  ],
  [({ obstacles }) => yard("Bmx", { obstacles, frame: lib.createFrame({ scale: 2 }) }), /the same frame/],
  [({ obstacles }) => yard("Rover", { obstacles }), /another world/],
])("misuse is refused: %$", (misuse, message) => {
  expect(() => misuse(yard("Rover", { world: createWorld() }))).toThrow(message);
});

test("a prefab is never met, and its instances are, in the host's own store", () => {
  const Body = { x: new Float32Array(9), z: new Float32Array(9) };
  const game = yard("Rover", { frame: lib.createFrame({ Transform: Body, scale: 2 }) });
  const [prefab, variant, gone] = [1, 2, 3].map(() => addPrefab(game.world));
  for (const each of [prefab, gone]) lib.initObstacle(game.obstacles, each, POST);
  addComponent(game.world, variant, IsA(prefab));
  const rover = game.spawn({ speed: 60 });
  removeEntity(game.world, gone);
  game.obstacles.restored();
  game.run(30);
  expect(game.events).toEqual([]);
  expect(() => lib.moveObstacle(game.obstacles, gone, { x: 1 })).toThrow("is not an obstacle");

  const post = addEntity(game.world, IsA(variant));
  lib.placeRover(game.context, rover, { heading: Math.PI / 2, speed: 60 });
  game.run(30);
  expect(game.events).toMatchObject([{ other: post, what: "post", x: expect.closeTo(8) }]);
  expect([hasComponent(game.world, post, Body), Body.x[post]]).toEqual([true, 10]);
});

test("a frame on the obstacles alone is refused", () => {
  const { world, context } = yard("Rover");
  const { components } = context;
  const obstacles = lib.createObstacles({ world, components, frame: lib.createFrame({ scale: 8 }) });
  expect(() => lib.createRoverContext({ world, components, obstacles })).toThrow("the same frame");
});
