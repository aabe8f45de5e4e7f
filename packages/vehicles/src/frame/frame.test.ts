// A host with its own stores, axes and units, through the public entry point alone.
import { createWorld, hasComponent } from "bitecs";
import { describe, expect, test } from "vitest";
import { hills, host, humps, KINDS, lib, poseOf, rideAlone } from "../host.test-helper.ts";

const columns = (names, make) => Object.fromEntries(names.split(" ").map((name) => [name, make()]));
const framed = (kind, frame, terrain = KINDS[kind].function(), more = {}) =>
  host(kind, { terrain: { ...terrain, frame: lib.createFrame(frame) }, ...more });

/** The helper's terrain, as a host would describe it who has 4 units to ours and y down. */
const FLIPPED = {
  Bmx: () => ({ ground: lib.sampleGround((x) => -4 * humps(x / 4), { to: 24000, spacing: 40 }) }),
  Rover: () => ({ terrain: (x, z) => -4 * hills(x / 4, z / 4) }),
  Hover: () => ({ terrain: (x, z) => -4 * hills(x / 4, z / 4) }),
};

describe.each(Object.keys(KINDS))("%s", (kind) => {
  test.each([
    ["Float32Array", () => new Float32Array(9), Math.fround],
    ["plain arrays", () => [], Number],
  ])(
    "a Transform of %s with only some fields is kept up to date, and changes no result",
    (_, make, round) => {
      const Body = columns("x y angle scale", make);
      const game = host(kind, { shared: { Transform: Body } });
      const entity = game.spawn({ x: 2 });
      Body.scale[entity] = 3;
      expect([Body.x[entity], hasComponent(game.world, entity, Body)]).toEqual([2, true]);
      lib[`place${kind}`](game.context, entity, KINDS[kind].start);
      game.run(360);
      const { pose } = rideAlone(kind, 360);
      const angle = kind === "Bmx" ? pose[4] : Math.PI / 2 - pose[3];
      expect(poseOf(game, entity)).toEqual(pose);
      expect(poseOf({ Transform: Body }, entity)).toEqual([pose[0], pose[1], angle, 3].map(round));
    },
  );

  test("in other units with y down, it is the same ride, and the host meets only its own coordinates", () => {
    const Body = columns("x y z", () => []);
    const game = framed(kind, { Transform: Body, scale: 4, yDown: true }, FLIPPED[kind]());
    const entity = game.spawn({ speed: 4 * KINDS[kind].start.speed });
    game.run(360);
    const { pose, events } = rideAlone(kind, 360);
    expect(poseOf({ Transform: Body }, entity)).toEqual([4 * pose[0], -4 * pose[1], 4 * pose[2]]);
    expect(events.length).toBeGreaterThan(0);
    const sizes = (list, factor) =>
      list.map(({ type, x = 0, z = 0, speed = 0 }) => [type, x * factor, z * factor, speed * factor]);
    expect(sizes(game.events, 1)).toEqual(sizes(events, 4));
  });

  test("a pose runs from the last step's to this one's, and never blends across a jump", () => {
    const { spawn, run, context } = framed(kind, {});
    const entity = spawn();
    run(20);
    const before = lib.readPose(context, entity);
    run(1);
    const [start, middle, end] = [0, 0.5, 1].map((blend) => lib.readPose(context, entity, blend).position);
    for (const axis of "xyz") {
      expect(start[axis]).toBeCloseTo(before.position[axis], 9);
      expect(middle[axis]).toBeCloseTo((start[axis] + end[axis]) / 2, 9);
    }
    expect(start).not.toEqual(end);
    lib[`place${kind}`](context, entity, { x: 40 });
    expect(lib.readPose(context, entity, 0.3)).toEqual(lib.readPose(context, entity));
  });

  test("a site with no ECS takes a frame too", () => {
    const Body = columns("x y z", () => []);
    const frame = lib.createFrame({ Transform: Body, scale: 4, yDown: true });
    const site = lib[`create${kind}Site`]({
      components: lib[`create${kind}Components`](1),
      ...FLIPPED[kind](),
      frame,
    });
    lib[`init${kind}`](site, 0, { speed: 40 });
    lib[`step${kind}Site`](site, [0], 1 / 60);
    const [start, end] = [0, 1].map((blend) => lib.readPose(site, 0, blend).position);
    expect(end).toEqual({ x: Body.x[0], y: Body.y[0], z: Body.z[0] });
    expect(start.x + start.z).toBeCloseTo(0);
    expect(end.x + end.z).toBeGreaterThan(0.5);
  });

  test.each([
    [() => framed(kind, { scale: 0 }), /scale is 0/],
    [() => framed(kind, { handed: "three" }), /handed is three/],
    [() => framed(kind, { ydown: true }), /"ydown" is not part of a frame/],
    [() => host(kind, { terrain: { frame: { yDown: true } } }), /createFrame/],
    [() => framed(kind, { yDown: true }, KINDS[kind].raw), /through heightField/],
    [() => framed(kind, { yDown: true }).spawn({ sped: 1 }), /"sped" is not part of/],
    [() => host(kind, { shared: { Transform: { px: [] } } }), /no array x. Name your columns/],
    [() => framed(kind, { Transform: { x: new Float32Array(1) } }).spawn(), /Entity 1 does not fit/],
    [() => lib.readPose(host(kind).context, 1), /frame: createFrame/],
    [() => lib.readPose(framed(kind, {}).context, 1, 16), /blend is 16/],
  ])("a mistake is refused: %$", (mistake, message) => {
    expect(mistake).toThrow(message);
  });
});

test("on a canvas, the angle follows the slope, and stays smooth through a landed flip", () => {
  const ground = [
    [0, 0],
    [700, 0],
    [900, -90, 20],
    [1900, 400],
    [3000, 400],
  ];
  const { spawn, run, context, events, Controls, Transform } = framed("Bmx", { yDown: true }, { ground });
  const bike = spawn({ x: 830, speed: 480 });
  expect(lib.readPose(context, bike).angle).toBeCloseTo(Math.atan2(-90, 200));
  while (events.length < 2) {
    Controls.throttle[bike] = events.length === 0 ? 1 : Transform.pitch[bike] < 5.5 ? -1 : 0;
    run(1);
  }
  expect(events[1]).toMatchObject({ type: "land", turns: 1 });
  const [start, end] = [0, 1].map((blend) => lib.readPose(context, bike, blend).angle);
  expect(Math.abs(end - start)).toBeLessThan(0.7);
});

test("set pieces, routes, posts, waves and holes are all in the host's coordinates", () => {
  const frame = { scale: 2, yDown: true };
  const layout = {
    rings: [[400, -60, 40]],
    winds: [[0, 90, 8, -6]],
    decks: [
      {
        points: [
          [0, -80],
          [90, -80],
        ],
      },
    ],
  };
  const { ground } = framed("Bmx", frame, {
    ground: lib.createGroundWith(
      [
        [0, 0],
        [900, 0],
      ],
      { ...layout, decks: [] },
    ),
  }).context;
  expect(ground.setPieces.layout).toEqual({ rings: [[200, 30, 20]], winds: [[0, 45, 4, 3]], decks: [] });

  const route = { cans: [[0, 40, -2]], boulders: [[8, 90, 6, 4]], halfWidth: 30 };
  const rover = framed("Rover", frame, { route, groundY: 4 });
  rover.spawn();
  rover.run(400);
  expect(rover.events.find(({ type }) => type === "can")).toMatchObject({ x: 0, z: 40 });
  expect([
    rover.context.route.y[0],
    rover.context.route.halfWidth,
    rover.context.terrain.heightAt(0, 0, 0),
  ]).toEqual([1, 15, -2]);

  const hover = framed("Hover", frame, { posts: [[0, 60, 4]] });
  hover.spawn();
  hover.run(120);
  expect(hover.events[0]).toMatchObject({ type: "bump", z: expect.closeTo(55, -0.5) });

  const waves = [{ length: 40, amplitude: 2, speed: 4, direction: 1 }];
  const { surface } = framed("Hover", frame, { terrain: waves }).context;
  expect(-2 * surface.heightAt(1, 2, 3)).toBeCloseTo(lib.createSea(waves).heightAt(2, 4, 3));

  const holed = { heightAt: () => 0, materialAt: (x) => (x > 10 ? { holeDepth: 6 } : undefined) };
  const floor = framed("Hover", frame, { terrain: holed }).context.surface;
  expect([floor.heightAt(4, 0, 0), floor.heightAt(6, 0, 0)]).toEqual([0, -3]);
});

test.each([
  ["classic", undefined, lib.BMX_METRES],
  ["air", lib.BMX_AIR, lib.BMX_AIR_METRES],
])("the %s BMX in metres rides exactly as it does in its own units", (_, stats, inMetres) => {
  const [own, metric] = [
    [1, stats],
    [64, inMetres],
  ].map(([unit, tune]) => {
    const ground = lib.sampleGround((x) => humps(x * unit) / unit, { to: 6000 / unit, spacing: 10 / unit });
    const game = host("Bmx", { terrain: { ground } });
    const bike = game.spawn({ speed: 400 / unit, stats: tune });
    for (let phase = 0; phase < 30; phase++) {
      game.Controls.hop[bike] = phase % 2;
      game.run(20);
    }
    return [
      game.Transform.x[bike] * unit,
      game.Transform.y[bike] * unit,
      game.events.map(({ type }) => type),
    ];
  });
  expect(own[2]).toContain("launch");
  expect(metric).toEqual(own);
});

test("a BMX on a canvas meets an obstacle where the host put it, and an impulse toward -y lifts it", () => {
  const [world, shared] = [createWorld(), lib.createVehicleComponents(8)];
  const Body = columns("x y angle", () => new Float32Array(9));
  const frame = lib.createFrame({ Transform: Body, scale: 30, yDown: true });
  const components = { Transform: shared.Transform, Obstacle: lib.createObstacle(8) };
  const obstacles = lib.createObstacles({ world, components, frame });
  const terrain = { terrain: () => 400, obstacles, frame };
  const { spawn, run, events, context } = host("Bmx", { world, shared, terrain });
  const bike = spawn({ speed: 100, stats: lib.BMX_METRES });
  const can = lib.spawnObstacle(obstacles, { kind: "can", x: 150, y: 395, radius: 15 });
  run(90);
  expect(events).toMatchObject([{ type: "can", other: can, x: expect.closeTo(150) }]);
  lib.applyImpulse(context, bike, { y: -120 * context.components.BmxStats.mass[bike] });
  run(6);
  expect(Body.y[bike]).toBeCloseTo(400 - 120 * 0.1 + (30 * lib.BMX_METRES.gravity * 0.01) / 2, 2);
});

test("with the other hand, a roll is named for the side that the host sees", () => {
  const { toHost } = lib.createFrame({ handed: "right" });
  const names = ["left roll", "right roll", "backflip"].map((name) => toHost({ type: "trick", name }).name);
  expect(names).toEqual(["right roll", "left roll", "backflip"]);
});
