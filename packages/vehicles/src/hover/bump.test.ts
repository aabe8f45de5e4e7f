import { expect, test } from "vitest";
import { eachPair } from "../obstacles/crowd.ts";
import { bumpPair } from "./bump.ts";
import { createPool } from "./world.test-helper.ts";

test.each([10, 140])(
  "a bike at %i m/s bounces back off a buoy at 30 Hz, wherever its steps fall",
  (speed) => {
    for (let z = 60; z < 66; z += 0.25) {
      const pool = createPool({ posts: [[0, z, 0.7]], dt: 1 / 30 });
      pool.spawn({ speed, stats: { drag: 0 } });
      pool.hold(7, {}, () => expect(pool.Transform.z[1]).toBeLessThan(z - 1.44));
      expect(pool.Hover.vz[1]).toBeCloseTo(-0.4 * speed, 6);
    }
  },
);

test("a bump keeps momentum, and one bike flies over another", () => {
  const [met, cleared] = [undefined, 40].map((height) => {
    const pool = createPool();
    pool.spawn({ bike: "scout", speed: 20, height, stats: { drag: 0 } });
    pool.spawn({ bike: "sparrow", z: 5, stats: { drag: 0 } });
    pool.hold(1);
    return pool.Hover.vz;
  });
  expect(met[2]).toBeGreaterThan(met[1]);
  expect(210 * met[1] + 115 * met[2]).toBeCloseTo(210 * 20, 6);
  expect([cleared[1], cleared[2]]).toEqual([20, 0]);
});

test("a pile-up comes out the same in any order, even with bikes at one point", () => {
  const outcomes = [
    [1, 2, 3, 4, 5],
    [4, 2, 5, 1, 3],
  ].map((members) => {
    const pool = createPool();
    for (const [heading, x] of [0, 0, 0.4, -0.3, 0].entries()) pool.spawn({ x, heading, speed: 9 });
    eachPair(pool.context, members, 1 / 120, bumpPair);
    return [pool.Transform, pool.Hover];
  });
  expect(outcomes[0][0].x[1]).not.toBe(0);
  expect(outcomes[0]).toEqual(outcomes[1]);
});
