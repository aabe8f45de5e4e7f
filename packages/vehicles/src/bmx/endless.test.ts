import fc from "fast-check";
import { expect, test } from "vitest";
import { host, lib, poseOf } from "../host.test-helper.ts";
import { between, check, rates } from "../property.test-helper.ts";

const hills = fc.tuple(between(5, 60), between(40, 200), between(0, 15), between(20, 60)).map(
  ([a, b, c, d]) =>
    (x) =>
      a * Math.sin(x / b) + c * Math.cos(x / d),
);
const spacings = fc.constantFrom(1, 2.5, 8);

/** Rides for two seconds, and gives each tick's pose and all the events. */
function ride(terrain, start, dt, throttle = 0) {
  const game = host("Bmx", { terrain: { terrain } });
  const bike = game.spawn(start);
  game.Controls.throttle[bike] = throttle;
  const poses = Array.from({ length: Math.round(2 / dt) }, () => {
    game.run(1, dt);
    return poseOf(game, bike);
  });
  return { poses: poses.flat(), events: game.events.map(({ type, hazard }) => hazard ?? type) };
}

function expectSameRide(got, wanted) {
  expect(got.events).toEqual(wanted.events);
  expect(Math.max(...got.poses.map((value, i) => Math.abs(value - wanted.poses[i])))).toBeLessThan(1e-3);
}

test("a function rides as its samples do, forward and back", () => {
  const seen = new Set();
  check(
    [hills, spacings, between(-700, 700), rates],
    (heightAt, spacing, speed, dt) => {
      const start = { x: 0.3, speed, stats: { minSpeed: 0, landingTolerance: 3.2 } };
      const endless = ride({ heightAt, spacing }, start, dt);
      expectSameRide(
        endless,
        ride(lib.sampleGround(heightAt, { from: -2000, to: 2000, spacing }), start, dt),
      );
      for (const type of endless.events) seen.add(`${type} ${Math.sign(speed)}`);
    },
    30,
  );
  expect([...seen]).toEqual(expect.arrayContaining(["launch 1", "launch -1", "land 1", "land -1"]));
});

test("a step in a function is a wall, which a bike crashes into and slides down", () => {
  const heightAt = (x) => (x > 300 ? 400 : 0) + 40 * Math.sin(x / 70 + 0.1);
  const start = { x: 0.3, speed: 600 };
  const endless = ride({ heightAt, spacing: 4 }, start, 1 / 60);
  expect(endless.events).toEqual(["launch", "bump", "wall"]);
  expect(endless.poses.at(-5)).toBeLessThan(heightAt(296) + 5);
  expectSameRide(
    endless,
    ride(lib.sampleGround(heightAt, { from: -40, to: 800, spacing: 4 }), start, 1 / 60),
  );
});

test("a bike leaves a crest just above the speed that the function's own curvature gives, however far out", () => {
  check([between(200, 2000), between(-1e5, 1e5), fc.constantFrom(1, -1), rates], (radius, far, way, dt) => {
    const top = 1000 * far;
    const terrain = (x) => -((x - top) * (x - top)) / (2 * radius);
    const limit = Math.sqrt(620 * radius);
    for (const share of [0.999, 1.001]) {
      const game = host("Bmx", { terrain: { terrain } });
      const bike = game.spawn({ x: top, speed: way * share * limit, stats: { minSpeed: 0, drag: 0 } });
      game.Controls.throttle[bike] = 0;
      game.run(5, dt);
      expect(game.Airborne.on[bike]).toBe(share > 1 ? 1 : 0);
      expect(lib.launchSpeedAt(game.context.ground, top) / limit).toBeCloseTo(1, 6);
    }
  });
});

test("a bike rides to the bit the same, whatever other bikes, drawing and forecasts have sampled", () => {
  check(
    [hills, fc.array(between(-1e6, 1e6), { minLength: 1, maxLength: 4 })],
    (terrain, places) => {
      const [alone, busy] = [0, 1].map(() => host("Bmx", { terrain: { terrain } }));
      const others = places.map((x) => busy.spawn({ x }));
      const bikes = [alone.spawn(), busy.spawn()];
      for (let tick = 0; tick < 120; tick++) {
        alone.run(1);
        busy.run(1);
        busy.context.ground.heightAt(places[0] + tick);
        if (busy.Airborne.on[others[0]]) lib.predictTouchdown(busy, others[0], busy.context.ground);
      }
      expect(poseOf(busy, bikes[1])).toEqual(poseOf(alone, bikes[0]));
    },
    10,
  );
});

test("a forecast is where the bike comes down", () => {
  const game = host("Bmx", { terrain: { terrain: (x) => 40 * Math.sin(x / 90) } });
  const bike = game.spawn({ speed: 600 });
  game.run(10);
  const { x } = lib.predictTouchdown(game, bike, game.context.ground);
  game.run(120);
  expect([game.events[0].type, game.events[1].x]).toEqual(["launch", expect.closeTo(x, 6)]);
});

test("a forecast of a flight that never ends is refused", () => {
  const game = host("Bmx", { terrain: { terrain: (x) => -x * x } });
  const bike = game.spawn();
  game.run(1);
  expect(() => lib.predictTouchdown(game, bike, game.context.ground)).toThrow(/crossed 1000000 samples/);
});

test.each([
  ["mud", { drag: 0.5 }],
  ["ice", { grip: 0.15 }],
  ["gaps", { holeDepth: lib.GAP_DEPTH }],
])("a material rides as the set piece %s does", (field, material) => {
  check(
    [fc.integer({ min: 5, max: 600 }), between(100, 500), between(-1, 1), rates],
    (width, speed, throttle, dt) => {
      // Curved everywhere, so that both grounds are cut into the same pieces.
      const heightAt = (x) => 40 * Math.sin(x / 130 + 0.1);
      const materialAt = (x) => (x > 100.5 && x < 100.5 + width ? material : undefined);
      const { points } = lib.sampleGround(heightAt, { from: -10, to: 2000, spacing: 1 });
      const built = lib.createGroundWith(points, { [field]: [[100.5, 100.5 + width]] });
      const start = { x: 80.2, speed, stats: { landingTolerance: 3.2 } };
      expectSameRide(ride({ heightAt, materialAt }, start, dt, throttle), ride(built, start, dt, throttle));
    },
    15,
  );
});
