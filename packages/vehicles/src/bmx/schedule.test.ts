import { createWorld, getAllEntities, query, removeEntity } from "bitecs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BMX_STATS,
  createBmxComponents,
  createBmxContext,
  createBmxSystems,
  createGround,
  createObstacle,
  createObstacles,
  judgeLanding,
  spawnBmx,
} from "../index.ts";

const FLAT = [
  [0, 0],
  [100, 0],
];
const RAMP = [
  [0, 0],
  [200, 0],
  [400, 100, 20],
  [1200, -300],
  [2000, -300],
];

function host(points, start, capacity = 4) {
  const events = [];
  const components = createBmxComponents(capacity);
  const context = createBmxContext({
    world: createWorld(),
    components,
    ground: createGround(points),
    obstacles: start?.stats?.bumps
      ? createObstacles({ components: { ...components, Obstacle: createObstacle(capacity) } })
      : undefined,
    emit: (event) => events.push(event),
  });
  const systems = createBmxSystems(context);
  const bike = spawnBmx(context, start);
  const run = (ticks, throttle = 0) => {
    components.Controls.throttle[bike] = throttle;
    for (let i = 0; i < ticks; i++) for (const system of systems) system(1 / 120);
  };
  const runUntil = (type) => {
    for (let i = 0; i < 2000 && events.at(-1)?.type !== type; i++) run(1);
    expect(events.at(-1)?.type).toBe(type);
  };
  return { ...components, context, bike, events, run, runUntil };
}

test("pedalling on the flat reaches 506 and stays there; braking comes down to the floor of 25", () => {
  const { Bmx, bike, run } = host(FLAT);
  run(600, 1);
  expect(Bmx.speed[bike]).toBe(506);
  run(600, -1);
  expect(Bmx.speed[bike]).toBe(25);
});

test("a pedal wins on a slope of 0.39 rad and loses at 0.41", () => {
  const speedAfterClimbing = (angle) => {
    const { Bmx, bike, run } = host(
      [
        [0, 0],
        [1, Math.tan(angle)],
      ],
      { speed: 100, stats: { drag: 0 } },
    );
    run(120, 1);
    return Bmx.speed[bike];
  };
  expect(speedAfterClimbing(0.39)).toBeGreaterThan(100);
  expect(speedAfterClimbing(0.41)).toBeLessThan(100);
});

test("with no floor a bike rolls back, and launches backward under the same rule", () => {
  const { events, runUntil } = host(
    [
      [-500, -400],
      [0, 0, 10],
      [100, 0],
      [900, 400],
    ],
    { x: 600, speed: 100, stats: { minSpeed: 0, drag: 0 } },
  );
  runUntil("launch");
  expect(events[0].x).toBe(10);
  expect(events[0].speed).toBeCloseTo(-Math.sqrt(100 ** 2 + 2 * 620 * 250), 6);
});

test("spin builds in a quarter of a second and dies quickly", () => {
  const { Bmx, bike, run, runUntil } = host(RAMP, { speed: 700 });
  runUntil("launch");
  expect(Bmx.spin[bike]).toBe(0);
  run(30, 1);
  expect(Bmx.spin[bike]).toBeCloseTo(-9.5);
  run(10);
  expect(Bmx.spin[bike]).toBe(0);
});

test("a host can query Airborne, and a crashed rider remounts where they fell", () => {
  const { Airborne, Transform, Bmx, context, bike, events, run, runUntil } = host(RAMP, { speed: 600 });
  runUntil("launch");
  expect([...query(context.world, [Airborne])]).toEqual([bike]);
  runUntil("crash");
  expect([...query(context.world, [Airborne])]).toEqual([]);
  run(120, 1);
  expect([Transform.x[bike], Bmx.speed[bike]]).toEqual([events[1].x, 0]);
  run(13);
  expect(Bmx.speed[bike]).toBeGreaterThanOrEqual(25);
});

test("turns are counted against the ground", () => {
  expect(judgeLanding(2 * Math.PI - 0.5, -0.5)).toMatchObject({ clean: true, turns: 1 });
  expect(judgeLanding(-4 * Math.PI + 0.2, 0)).toMatchObject({ clean: true, turns: 2 });
  expect(judgeLanding(0.5 - 2 * Math.PI, -0.5)).toEqual({ clean: false, turns: 0, miss: expect.closeTo(1) });
});

test("a recycled entity starts clean", () => {
  const { Airborne, Controls, context, bike, run, runUntil } = host(RAMP, { speed: 600 });
  runUntil("launch");
  run(5, 1);
  removeEntity(context.world, bike);
  expect(spawnBmx(context)).toBe(bike);
  expect([Airborne.on[bike], Controls.throttle[bike]]).toEqual([0, 0]);
});

test("a full store or a bad stat throws, and leaves no entity behind", () => {
  const { context } = host(FLAT, {}, 1);
  expect(() => spawnBmx(context)).toThrow(/does not fit stores of capacity 1/);
  expect(() => spawnBmx(context, { stats: { gravity: -1 } })).toThrow(/gravity is -1. Give a value from/);
  expect(() => spawnBmx(context, { stats: { gravty: 1 } })).toThrow(/"gravty" is not a stat/);
  expect(getAllEntities(context.world)).toHaveLength(1);
});

test("everything stays finite at the ends of every stat's range", () => {
  const ends = Object.entries(BMX_STATS).map(([name, stat]) => [
    name,
    fc.constantFrom(stat.default, stat.min, stat.max),
  ]);
  const cliffs = [
    [0, 0],
    [50, 0, 0],
    [50.001, -900, 0],
    [90, -900, 0],
    [90.001, 0, 0],
    [400, 100],
    [500, 0],
  ];
  const cases = fc.tuple(
    fc.record(Object.fromEntries(ends)),
    fc.constantFrom(RAMP, cliffs),
    fc.constantFrom(0, 400, 1e6, -1e6),
  );
  const staysFinite = ([stats, ground, speed]) => {
    const { Transform, Bmx, bike, run } = host(ground, { stats, speed });
    for (const throttle of [1, -1, 0]) run(200, throttle);
    return Object.values({ ...Transform, ...Bmx }).every((column) => Number.isFinite(column[bike]));
  };
  fc.assert(fc.property(cases, staysFinite), { seed: 1, numRuns: 300 });
});

test("a perfect landing earns the whole push of its turns, and any other earns a share", () => {
  function landWith(turns, miss) {
    const { Transform, Bmx, bike, events, runUntil } = host(RAMP, { speed: 550 });
    runUntil("launch");
    Transform.pitch[bike] = Math.atan(-0.5) + 2 * Math.PI * turns + miss;
    runUntil("land");
    return [events.at(-1).perfect, Bmx.pushFor[bike]];
  }
  expect(landWith(2, 0.08)).toEqual([true, 1]);
  expect(landWith(-1, -0.08)).toEqual([true, 0.5]);
  expect(landWith(2, -0.1)).toEqual([false, 0.4]);
  expect(landWith(0, 0)).toEqual([true, 0]);
});
