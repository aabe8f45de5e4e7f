import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lib } from "./host.test-helper.ts";
import { KINDS, yard } from "./obstacles/yard.test-helper.ts";

const speeds = fc.integer({ min: -200, max: 200 }).map((n) => n / 10);

describe.each(KINDS)("%s", (kind) => {
  test("an impulse along the ground changes the velocity by it over the mass, and moves it that way", () => {
    const changes = (mass, vx, vz) => {
      const game = yard(kind);
      const vehicle = game.spawn({ speed: 3, stats: { mass } });
      lib.applyImpulse(game.context, vehicle, { x: mass * vx, z: mass * vz });
      const expected = [3 + vx, kind === "Bmx" ? 0 : vz];
      expect(game.velocity(vehicle)).toEqual(expected.map((each) => expect.closeTo(each, 6)));
      game.run(1);
      expect([game.Transform.x[vehicle], game.Transform.z[vehicle]]).toEqual(
        expected.map((each) => expect.closeTo(each / 60, 1)),
      );
      expect(game.events).toEqual([]);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 999 }), speeds, speeds, changes), {
      seed: 1,
      numRuns: 30,
    });
  });

  test("an upward kick launches it, and it lands again", () => {
    const game = yard(kind);
    const vehicle = game.spawn({ stats: { mass: 50, gravity: 10 } });
    lib.applyImpulse(game.context, vehicle, { y: 1000 });
    let highest = 0;
    game.run(900, () => {
      highest = Math.max(highest, game.Transform.y[vehicle]);
    });
    expect(game.events).toMatchObject([{ type: "launch" }, { type: "land" }]);
    if (kind !== "Hover") expect(highest).toBeCloseTo(20, 1);
  });

  test("a wind along a slope throws it nowhere", () => {
    const game = yard(kind, { terrain: (x) => -0.2 * x });
    const vehicle = game.spawn({ stats: { mass: 100 } });
    game.run(60, () => lib.applyForce(game.context, vehicle, { x: 500 }, 1 / 60));
    expect(game.events).toEqual([]);
    expect(game.velocity(vehicle)[0]).toBeGreaterThan(4);
  });
});

test.each(["Bmx", "Rover"])("a force lifts a %s just if it is more than its weight", (kind) => {
  const heights = [990, 1200].map((y) => {
    const game = yard(kind);
    const vehicle = game.spawn({ stats: { mass: 100, gravity: 10 } });
    game.run(120, () => lib.applyForce(game.context, vehicle, { y }, 1 / 60));
    return game.Transform.y[vehicle];
  });
  expect(heights).toEqual([0, expect.closeTo(4, 0)]);
});

test("a rover's wheels stop a skid at the rate of its brake", () => {
  const game = yard("Rover");
  const rover = game.spawn({ stats: { mass: 1, brake: 10 } });
  lib.applyImpulse(game.context, rover, { z: 10 });
  game.run(120);
  expect([game.Transform.z[rover], game.Rover.skid[rover]]).toEqual([expect.closeTo(5, 0), 0]);
});

test.each([
  [1, { y: Number.NaN }, /A push's y is NaN/],
  [1, { up: 1 }, /"up" is not an axis/],
  [2, { y: 1 }, /Entity 2 is not one of these vehicles/],
])("a bad push is refused: %$", (entity, push, message) => {
  const game = yard("Hover");
  game.spawn();
  expect(() => lib.applyImpulse(game.context, entity, push)).toThrow(message);
});
