import { addEntity, createWorld, hasComponent, removeEntity } from "bitecs";
import { expect, test } from "vitest";
import {
  createBmxComponents,
  createBmxContext,
  createBmxSystems,
  createGround,
  createHoverComponents,
  createHoverContext,
  createHoverSurface,
  createSea,
  HoverSystem,
  hoverSpeed,
  spawnBmx,
  spawnHover,
  tuckSweetSpot,
} from "../index.ts";
import { tuckWorth } from "./tuck.ts";
import { createPool } from "./world.test-helper.ts";

function ride(start, options) {
  const pool = createPool(options);
  pool.spawn(start);
  return pool;
}

test("the sea is the sum of its waves", () => {
  const waves = [
    { length: 50, amplitude: 0.6, speed: 8.6, direction: 0.2 },
    { length: 9, amplitude: 0.1, speed: 4, direction: -1 },
  ];
  const term = ({ length, amplitude, speed, direction }) =>
    amplitude *
    Math.sin(((2 * Math.PI) / length) * (3 * Math.sin(direction) + 70 * Math.cos(direction) - speed * 5));
  expect(createSea(waves).heightAt(3, 70, 5)).toBeCloseTo(term(waves[0]) + term(waves[1]), 12);
});

test.each([30, 120])("at 34 and 8.5 a drop overshoots by 3.5%, at %i Hz", (rate) => {
  const pool = ride({ height: 1.6 }, { dt: 1 / rate });
  let lowest = Infinity;
  pool.hold(5, {}, () => (lowest = Math.min(lowest, pool.Transform.y[1])));
  expect((1.2 - lowest) / 0.4).toBeCloseTo(0.035, 2);
});

test("full throttle follows the exponential of its taper", () => {
  const pool = ride();
  pool.hold(2, { throttle: 1 });
  const rate = 19 / 28 + 0.05;
  expect(hoverSpeed(pool, 1)).toBeCloseTo((19 / rate) * (1 - Math.exp(-2 * rate)), 1);
});

test("steering right turns toward +x, at a rate that mass slows", () => {
  const pool = ride({ bike: "scout", speed: 20 });
  pool.hold(0.5, { steer: 1 });
  expect(pool.Transform.x[1]).toBeGreaterThan(0);
  pool.hold(6, { steer: 1 });
  expect(pool.Hover.yawRate[1]).toBeCloseTo((3.5 * 150) / 210 / 2.5, 5);
});

test("with no lateral drag the bike is a puck", () => {
  const pool = ride({ speed: 20, stats: { lateralDrag: 0, drag: 0 } });
  pool.hold(2, { steer: 1 });
  expect([pool.Transform.x[1], pool.Transform.z[1]]).toEqual([expect.closeTo(0, 9), expect.closeTo(40, 9)]);
});

test("a bike rides a host's rising platform at its hover height", () => {
  const pool = ride({}, { surface: createHoverSurface((_x, _z, time) => 2 * time) });
  pool.hold(10);
  expect(pool.Transform.y[1]).toBeCloseTo(21.2, 6);
});

test("a descent gives all of gravity, and a climb takes less", () => {
  const [down, up] = [-0.1, 0.1].map((grade) => {
    const pool = ride(
      { speed: 10, stats: { drag: 0 } },
      { surface: createHoverSurface((_, z) => grade * z) },
    );
    pool.hold(1);
    return hoverSpeed(pool, 1) - 10;
  });
  const pull = 25 * Math.sin(Math.atan(0.1));
  expect([down, up]).toEqual([expect.closeTo(pull, 6), expect.closeTo(-0.4 * pull, 6)]);
});

test("leaning forward dips the nose, and nothing levels it in the air", () => {
  const afloat = ride();
  afloat.hold(1, { lean: 1 });
  expect(afloat.Transform.pitch[1]).toBeLessThan(-0.05);
  const aloft = ride({ height: 500 });
  aloft.hold(0.3, { lean: 1 });
  aloft.hold(3);
  expect(aloft.Transform.pitch[1]).toBeLessThan(-0.4);
});

test("a tuck is best at its sweet spot, which a descent moves, and a held key ramps through it", () => {
  expect([0, -Math.tan((28 * Math.PI) / 180)].map(tuckSweetSpot)).toEqual([0.8, expect.closeTo(0.4, 3)]);
  expect([0, 0.4, 0.8, 1].map((lean) => tuckWorth(lean, 0.8))).toEqual([0, 0.5, 1, -0.5]);
  const pool = ride();
  let best = 0;
  pool.hold(2, { lean: 1 }, () => (best = Math.max(best, pool.Hover.tuck[1])));
  expect([best, pool.Hover.tuck[1]]).toEqual([expect.closeTo(1, 2), -0.5]);
});

test.each([
  [0.55, 0, 0],
  [0.65, 1.45, 1],
  [1.45, 1.75, 1.6],
  [2.45, 1.95, 2.3],
])("a drift of %f s releases a turbo of × %f for %f s", (held, turbo, seconds) => {
  const pool = ride({ speed: 25 });
  pool.hold(held, { throttle: 1, steer: -1, drift: 1 });
  pool.hold(1 / 120);
  expect([pool.Hover.turbo[1], pool.Hover.turboFor[1]]).toEqual([turbo, seconds]);
});

test("a drift held straight, or at rest, earns nothing", () => {
  for (const [speed, steer] of [
    [25, 0],
    [0, 1],
  ]) {
    const pool = ride({ speed });
    pool.hold(3, { steer, drift: 1 });
    pool.hold(0.1);
    expect(pool.events).toEqual([]);
  }
});

test("an inside drifter bites and then widens, and an outside drifter holds one arc", () => {
  const [inside, outside] = ["stunt", "racer"].map((bike) => {
    const pool = ride({ bike, speed: 25, stats: { angularDamping: 100 } });
    pool.hold(1 / 120, { steer: 1, drift: 1 });
    pool.hold(0.3, { drift: 1 });
    const early = pool.Hover.yawRate[1];
    pool.hold(2, { drift: 1 });
    return pool.Hover.yawRate[1] / early;
  });
  expect(inside).toBeLessThan(0.7);
  expect(outside).toBeCloseTo(1, 6);
});

test("a level landing fills the meter for boost to spend, and a nose-first one costs speed", () => {
  const [level, dug] = [0, 1].map((lean) => {
    const pool = ride({ height: 6, speed: 20, stats: { drag: 0 } });
    expect(hasComponent(pool.context.world, 1, pool.Airborne)).toBe(true);
    pool.hold(0.4, { lean });
    pool.hold(2);
    expect(hasComponent(pool.context.world, 1, pool.Airborne)).toBe(false);
    return pool;
  });
  expect([level.Hover.meter[1], hoverSpeed(level, 1)]).toEqual([0.34, 20]);
  expect([dug.Hover.meter[1], hoverSpeed(dug, 1)]).toEqual([0, 16]);
  level.hold(2, { boost: 1 });
  expect(level.events.map(({ type }) => type)).toEqual(["land", "boost"]);
  expect(level.Hover.meter[1]).toBe(0);
});

test("HoverSystem works alone beside a BMX, as bikes come and go", () => {
  const world = createWorld();
  const bmx = createBmxContext({
    world,
    components: createBmxComponents(4),
    ground: createGround([
      [0, 0],
      [100, 0],
    ]),
  });
  const hover = createHoverContext({
    world,
    components: createHoverComponents(4, bmx.components),
    surface: createSea([]),
  });
  const systems = [HoverSystem(hover), ...createBmxSystems(bmx)];
  const { Transform } = hover.components;
  const [rider, prop, first] = [spawnBmx(bmx), addEntity(world), spawnHover(hover, { speed: 50, height: 9 })];
  for (const system of systems) system(1 / 30);
  removeEntity(world, first);
  const second = spawnHover(hover, { bike: "scout" });
  for (const system of systems) system(1 / 30);
  expect([second, Transform.z[second], Transform.y[second]]).toEqual([first, 0, 0.9]);
  expect([Transform.y[rider], Transform.y[prop]]).toEqual([0, 0]);
  expect(() => spawnHover(hover, { bike: "tank" })).toThrow(/"tank" is not a bike. Use one of: racer/);
});
