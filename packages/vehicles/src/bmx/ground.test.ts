import { expect, test } from "vitest";
import { createGround, launchSpeedAt, staysOnGround } from "../index.ts";

const hump = (...round) =>
  createGround([
    [0, 0],
    [200, 100, ...round],
    [600, -100],
  ]);

test("a corner is a parabola, tangent to both grades", () => {
  const ground = hump(20);
  expect([180, 200, 220].map(ground.heightAt)).toEqual([90, 95, 90]);
  expect(ground.angleAt(180)).toBeCloseTo(Math.atan(0.5), 14);
  expect(ground.angleAt(220)).toBeCloseTo(Math.atan(-0.5), 14);
  expect([179, 200, 221].map(ground.curvatureAt)).toEqual([0, 1 / 40, 0]);
});

test("rounding defaults to half the distance to the nearer neighbour, and stops there", () => {
  expect([hump().heightAt(200), hump(100).heightAt(200), hump(5000).heightAt(200)]).toEqual([75, 75, 75]);
});

test("past its ends the ground keeps its end grades", () => {
  expect([-1000, 1600].map(hump().heightAt)).toEqual([-500, -600]);
});

test("flat ground before a dip is exactly flat", () => {
  const ground = createGround([
    [0, 7],
    [300, 7],
    [600, 7],
    [700, -50],
    [800, 7],
  ]);
  for (let x = -50; x < 550; x += 0.7) expect([ground.heightAt(x), ground.curvatureAt(x)]).toEqual([7, 0]);
});

test("the launch speed is where v²k meets g·cos(slope)", () => {
  const ground = hump(20);
  for (const x of [181, 200, 213]) {
    const speed = launchSpeedAt(ground, x);
    expect(speed * speed * ground.curvatureAt(x)).toBeCloseTo(620 * Math.cos(ground.angleAt(x)), 9);
    expect([0.99, 1.01, -1.01].map((share) => staysOnGround(ground, x, share * speed))).toEqual([
      true,
      false,
      false,
    ]);
  }
  expect(launchSpeedAt(ground, 50)).toBe(Infinity);
});

test.each([
  [[[0, 0]], /at least two points/],
  [
    [
      [0, 0],
      [5, 0],
      [5, 1],
    ],
    /point 2: x is 5, not past 5; sort/,
  ],
  [
    [
      [0, 0],
      [5, Number.NaN],
    ],
    /point 1: give finite numbers/,
  ],
  [
    [
      [0, 0],
      [5, 0, -1],
      [9, 0],
    ],
    /round is -1/,
  ],
  [
    [
      [0, 0],
      [1e-9, 1],
    ],
    /steeper/,
  ],
])("%j is refused with what to do", (points, message) => {
  expect(() => createGround(points)).toThrow(message);
});
