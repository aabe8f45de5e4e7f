// A frame, obstacles, edited terrain, prefabs, handlers and snapshots, all in one world.
import { addEntity, addPrefab, createWorld, IsA, query, removeEntity, resetWorld } from "bitecs";
import { createSimulation, findDesync, hash, restore, snapshot, step } from "hangtime/sim";
import * as vehicles from "hangtime/vehicles";
import { describe, expect, test } from "vitest";

const lib = { ...vehicles };
const TUNES = {
  Bmx: { ...lib.BMX_AIR_METRES, bumps: 1 },
  Rover: { ...lib.ROVER_AIR, bumps: 1 },
  Hover: lib.HOVER_AIR.racer,
};

/** A game in pixels with y down, whose vehicles go along +x. Each can taken spawns a vehicle and moves the ground. */
function createGame(kind) {
  const world = createWorld();
  const simulation = createSimulation({ world, dt: 1 / 30 });
  const Transform = { x: new Float32Array(41), y: new Float32Array(41), angle: new Float32Array(41) };
  const frame = lib.createFrame({ Transform, scale: 10, yDown: true });
  const components = lib[`create${kind}Components`](40);
  const obstacles = lib.createObstacles({ world, components, frame });
  const terrain = lib.createEditableTerrain((x) => 4 * lib.sin(x / 40), { spacing: 10, cells: 400 });
  const context = lib[`create${kind}Context`]({ world, components, frame, obstacles, terrain, emit });
  const cast = {};

  function emit(event) {
    simulation.emit(event);
    if (event.type === "pad") lib.applyImpulse(context, event.entity, { y: -3000, z: 500 });
    if (event.type === "crash") lib[`place${kind}`](context, event.entity, { x: 0, speed: 100 });
    if (event.type !== "can") return;
    removeEntity(world, event.other);
    addEntity(world, IsA(cast.prefab));
    terrain.raise({ x: event.x + 30, radius: 40 }, 8);
  }

  function populate() {
    const start = { speed: 120, stats: TUNES[kind], ...(kind !== "Bmx" && { heading: Math.PI / 2 }) };
    cast.prefab = addPrefab(world);
    lib[`init${kind}`](context, cast.prefab, { ...start, x: -60 });
    lib.setControls(context, cast.prefab, { throttle: 1 });
    lib[`spawn${kind}`](context, start);
    for (const x of [40, 90]) lib.spawnObstacle(obstacles, { kind: "can", x });
    lib.spawnObstacle(obstacles, { kind: "pad", x: 20, radius: 15, speed: 150 });
    cast.post = lib.spawnObstacle(obstacles, { kind: "post", x: 260, radius: 20 });
  }

  simulation.systems.push(
    () => lib.moveObstacle(obstacles, cast.post, { x: 260 - simulation.tick }),
    ...lib[`create${kind}Systems`](context),
  );
  populate();
  const drawn = () =>
    Array.from(query(world, [components[kind]]), (e) => [e, Transform.x[e], Transform.y[e]]);
  return Object.assign(simulation, { terrain, populate, drawn: () => drawn().sort() });
}

function play(game, ticks = 75) {
  const events = [];
  for (let i = 0; i < ticks; i++) {
    step(game);
    events.push(...game.events);
  }
  return { events, drawn: game.drawn() };
}

describe.each(Object.keys(TUNES))("%s", (kind) => {
  test("a fresh world goes on from any tick as the first does", () => {
    expect(findDesync({ create: () => createGame(kind), advance: step, ticks: 75 })).toBeUndefined();
  });

  test("a world that is rolled back in every tick plays and draws as one that never is", () => {
    const [plain, rolled] = [createGame(kind), createGame(kind)];
    const { events, drawn } = play(plain);
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(["pad", "can", "bump"]));
    const heard = Array.from({ length: 75 }, () => {
      const before = snapshot(rolled);
      play(rolled, 5);
      restore(rolled, before);
      return play(rolled, 1).events;
    });
    expect([heard.flat(), rolled.drawn(), hash(rolled)]).toEqual([events, drawn, hash(plain)]);
  });

  test("a snapshot from before resetWorld brings the game back", () => {
    const game = createGame(kind);
    play(game, 5);
    const before = snapshot(game);
    const first = play(game);
    resetWorld(game.world);
    restore(game, before);
    expect(play(game)).toEqual(first);
  });
});
