// Walls, ledges and steep ramps, at any angle and rate.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HOVER_BIKE_NAMES, hoverSpeed } from "../index.ts";
import { between, check, facing, rates } from "../property.test-helper.ts";
import { createPool } from "./world.test-helper.ts";

/** No drag and no hang time, so that any change of energy is the ground's. */
const BARE = { drag: 0, airGravity: 1 };
const bikes = fc.constantFrom(...HOVER_BIKE_NAMES);

function energyOf({ Transform, Hover, BikeStats }) {
  return Math.hypot(Hover.vx[1], Hover.vy[1], Hover.vz[1]) ** 2 / 2 + BikeStats.gravity[1] * Transform.y[1];
}

/** The most energy that a coasting bike ever has, less what it began with (J/kg). */
function mostGained(surface, start, dt) {
  const pool = createPool({ surface, dt });
  pool.spawn(start);
  const first = energyOf(pool);
  let most = -Infinity;
  pool.hold(3, {}, () => {
    most = Math.max(most, energyOf(pool) - first);
  });
  return most;
}

test.each([10, 3])("a wall of %i m turns a bike back, and does not lift it", (height) => {
  const pool = createPool({ surface: (_x, z) => (z > 10 ? height : 0) });
  pool.spawn({ speed: 25 });
  pool.hold(2, {}, () => expect(pool.Transform.y[1]).toBeCloseTo(1.2, 6));
  expect(pool.events).toMatchObject([
    { type: "bump", what: "wall", z: expect.closeTo(10, 0), speed: expect.closeTo(23, -1) },
  ]);
  expect(hoverSpeed(pool, 1)).toBeLessThan(0);
});

test("no wall, ledge or steep ramp adds energy", () => {
  const grades = fc.oneof(fc.constant(1e9), between(1, 10));
  check(
    [between(0.5, 30), grades, between(-3, 3), between(-0.9, 0.9), between(3, 60), bikes, rates],
    (height, grade, way, slant, speed, bike, dt) => {
      // A slower rate steps over a low ledge in one stride, and cannot tell it from a gentle slope.
      fc.pre(height > 0.5 * speed * dt);
      const surface = facing(way, (along) => Math.min(height, Math.max(0, along - 5) * grade));
      const gained = mostGained(surface, { bike, speed, heading: way + slant, stats: BARE }, dt);
      expect(gained).toBeLessThan(0.01 * speed * speed);
    },
  );
});

test("the edge of a drop adds no energy", () => {
  check([between(0.3, 30), between(2, 30), bikes], (depth, speed, bike) => {
    const surface = (_x, z) => (z > 2 ? -depth : 0);
    expect(mostGained(surface, { bike, speed, stats: BARE }, 1 / 120)).toBeLessThan(0.01 * speed * speed);
  });
});

test("no rider gets out of a walled pen of any shape, or up its side", () => {
  const controls = fc.record({ throttle: between(-1, 1), steer: between(-1, 1), lean: between(-1, 1) });
  check(
    [
      fc.integer({ min: 3, max: 40 }),
      between(3, 15),
      between(0, 80),
      bikes,
      rates,
      fc.array(controls, { minLength: 4 }),
    ],
    (sides, size, speed, bike, dt, inputs) => {
      const ways = Array.from({ length: sides }, (_, i) => 0.3 + (2 * Math.PI * i) / sides);
      const surface = (x, z) => (ways.some((way) => x * Math.sin(way) + z * Math.cos(way) > size) ? 8 : 0);
      const pool = createPool({ surface, dt });
      pool.spawn({ bike, speed });
      let highest = 0;
      for (const held of inputs)
        pool.hold(0.5, held, () => {
          highest = Math.max(
            highest,
            pool.Transform.y[1],
            ...pool.HoverProbes.map((probe) => probe.surface[1]),
          );
        });
      expect(highest).toBeLessThan(1.5);
    },
    40,
  );
});

test("a glancing blow keeps the speed along the wall, whichever way the wall runs", () => {
  check([between(-3, 3), between(0.8, 1.4), rates], (way, slant, dt) => {
    const pool = createPool({ surface: facing(way, (along) => (along > 2 ? 10 : 0)), dt });
    pool.spawn({ speed: 25, heading: way + slant, stats: { drag: 0, lateralDrag: 0 } });
    pool.hold(1);
    const { vx, vz } = pool.Hover;
    expect(vx[1] * Math.cos(way) - vz[1] * Math.sin(way)).toBeCloseTo(25 * Math.sin(slant), 0);
    expect(vx[1] * Math.sin(way) + vz[1] * Math.cos(way)).toBeLessThan(0);
  });
});

test.each([
  ["a kerb", (_x, z) => (z > 0.85 ? 0.6 : 0)],
  ["a steep hill", (_x, z) => 0.6 * z],
])("from rest, the throttle takes a bike up %s", (_, surface) => {
  const pool = createPool({ surface });
  pool.spawn();
  pool.hold(4, { throttle: 1 });
  expect(pool.Transform.z[1]).toBeGreaterThan(10);
});

test("a swell that rises under a bike at rest lifts it as if no ground were steep", () => {
  const [mended, plain] = [{}, { steepGrade: 1e9 }].map((stats) => {
    const pool = createPool({ surface: (_x, z, time) => Math.sin(0.4 * z - 5 * time) });
    pool.spawn({ stats });
    pool.hold(5);
    return pool.Transform;
  });
  expect(mended).toEqual(plain);
});
