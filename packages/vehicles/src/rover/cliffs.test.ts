// Cliffs and steep slopes, at any angle and rate.
import fc from "fast-check";
import { expect, test } from "vitest";
import { host } from "../host.test-helper.ts";
import { rollingTerrain, roverGroundSpeed, roverSpeed } from "../index.ts";
import { between, check, facing, rates } from "../property.test-helper.ts";

/** One rover at full throttle. `drive` calls `afterTick` on every tick. */
function rover(options, start, dt = 1 / 120) {
  const game = host("Rover", { terrain: options });
  const entity = game.spawn({ speed: 0, ...start });
  function drive(seconds, controls = {}, afterTick = undefined) {
    for (const name of ["throttle", "steer", "hop"])
      game.Controls[name][entity] = controls[name] ?? Number(name === "throttle");
    for (let tick = 0; tick < seconds / dt; tick++) {
      game.run(1, dt);
      afterTick?.();
    }
  }
  return { ...game, drive };
}

const faces = fc.oneof(fc.constant(1e9), between(4, 50));
const cliff = (way, grade, height) =>
  facing(way, (along) => Math.sign(height) * Math.min(Math.abs(height), Math.max(0, along - 5) * grade));

test("no driver gets up a cliff or over its brink, forward or in reverse", () => {
  const controls = fc.record({
    throttle: fc.constantFrom(1, 1, -1),
    steer: fc.oneof(fc.constant(0), between(-1, 1)),
  });
  check(
    [
      between(-3, 3),
      faces,
      fc.constantFrom(50, 5, -5, -50),
      between(-3, 3),
      between(-6, 300),
      rates,
      fc.array(controls, { minLength: 4 }),
    ],
    (way, grade, height, heading, speed, dt, inputs) => {
      const { drive, Transform } = rover({ terrain: cliff(way, grade, height) }, { heading, speed }, dt);
      let furthest = 0;
      for (const held of inputs)
        drive(1, held, () => {
          furthest = Math.max(furthest, Math.abs(Transform.y[1]));
        });
      expect(furthest).toBeLessThan(2);
    },
  );
});

test("hop after hop does not scale a cliff", () => {
  check(
    [faces, between(-1.5, 1.5), rates],
    (grade, heading, dt) => {
      const { drive, Transform, Airborne } = rover({ terrain: cliff(0, grade, 50) }, { heading }, dt);
      for (let press = 0; press < 60; press++) drive(0.5, { hop: press % 2 });
      while (Airborne.on[1] === 1) drive(0.1);
      expect(Transform.y[1]).toBeLessThan(6);
    },
    20,
  );
});

test("a cliff leaves the tangential part of a move", () => {
  check([between(-3, 3), faces, between(0.3, 1.5), rates], (way, grade, slant, dt) => {
    const start = { heading: way + slant, speed: 15, stats: { scrapeDrag: 0 } };
    const { drive, Transform, Rover } = rover({ terrain: cliff(way, grade, 50) }, start, dt);
    drive(6);
    const along = Transform.x[1] * Math.cos(way) - Transform.z[1] * Math.sin(way);
    expect(Transform.y[1]).toBeLessThan(2);
    expect(along / (Rover.ticks[1] * dt)).toBeCloseTo(15 * Math.sin(slant), 0);
  });
});

test("a rover stands level at a cliff's foot, and backs away", () => {
  const { drive, Transform } = rover({ terrain: cliff(0, 1e9, 50) });
  drive(5);
  expect([Transform.z[1], Transform.y[1], Transform.pitch[1]]).toEqual([expect.closeTo(5, 1), 0, 0]);
  drive(3, { throttle: -1 });
  expect(Transform.z[1]).toBeLessThan(0);
});

test("a rover drives up a step of a metre, hops off a brink, and drives down a face that it is put on", () => {
  const [step, brink, face] = [
    rover({ terrain: cliff(0, 1e9, 1) }),
    rover({ terrain: cliff(0, 1e9, -10) }, { speed: 10 }),
    rover({ terrain: cliff(0, 10, 50) }, { z: 7, heading: Math.PI }),
  ];
  step.drive(5);
  brink.drive(8, { hop: 1 });
  face.drive(5);
  expect([step, brink, face].map(({ Transform }) => Transform.y[1])).toEqual([1, -10, 0]);
});

test("a paid hop flies up any slope, at any speed", () => {
  check([between(0, 1.4), between(1, 500), fc.constantFrom(1, -1), rates], (grade, speed, way, dt) => {
    const terrain = (_x, z) => way * grade * z;
    const { drive, events, Airborne } = rover({ terrain }, { speed: way * speed }, dt);
    drive(3.2, { hop: 1 });
    expect(events.map(({ type }) => type)).toEqual(["hop", "land"]);
    expect(Airborne.seconds[1]).toBeGreaterThan(1.45);
  });
});

test("a kerb just ahead does not fling a hop", () => {
  const { drive, Rover } = rover({ terrain: cliff(0, 1e9, 0.7) }, { z: 4.7, speed: 15 });
  drive(1 / 120, { hop: 1 });
  expect(Rover.vy[1]).toBeCloseTo(2.43, 1);
});

test("rolling ground is never steeper than it promises", () => {
  const { heightAt, steepest } = rollingTerrain({ height: 7, wavelength: 30 });
  check(
    [between(-500, 500), between(-500, 500)],
    (x, z) => {
      const rises = [heightAt(x + 1e-4, z), heightAt(x, z + 1e-4)].map((height) => height - heightAt(x, z));
      expect(Math.hypot(...rises) / 1e-4).toBeLessThan(steepest);
    },
    2000,
  );
});

test.each([
  ["the rim", { route: { halfWidth: 5 } }, Math.PI / 2],
  ["the end", { route: { maxZ: 5 } }, 0],
  ["a boulder", { route: { boulders: [[0, 9, 3]] } }, 0],
  ["a cliff", { terrain: cliff(0, 1e9, 50) }, 0],
])("held against %s, a rover's wheels turn and its ground speed is 0", (_, options, heading) => {
  const { drive, context } = rover(options, { heading });
  drive(0.5);
  expect(roverGroundSpeed(context.components, 1)).toBeCloseTo(3);
  drive(5);
  expect(roverSpeed(context.components, 1)).toBeGreaterThan(3);
  expect(roverGroundSpeed(context.components, 1)).toBeCloseTo(0, 6);
});
