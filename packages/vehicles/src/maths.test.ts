import fc from "fast-check";
import { expect, test } from "vitest";
import { atan, atan2, cos, firstCrossing, STEPS_PER_RADIAN, sin, sinOfSteps, wrapAngle } from "./maths.ts";

const seeded = { seed: 1, numRuns: 5000 };
const within = (limit) => fc.integer().map((n) => (n / 2 ** 31) * limit);

test.each([1e-6, 4, 1000, 1e8])("sin and cos are within 1e-15 for angles up to %d", (limit) => {
  const accurate = (x) => Math.abs(sin(x) - Math.sin(x)) < 1e-15 && Math.abs(cos(x) - Math.cos(x)) < 1e-15;
  fc.assert(fc.property(within(limit), accurate), seeded);
});

test.each([1e-6, 4, 1000])("sinOfSteps is within 1e-12 for angles up to %d", (limit) => {
  const accurate = (x) => Math.abs(sinOfSteps(x * STEPS_PER_RADIAN) - Math.sin(x)) < 1e-12;
  fc.assert(fc.property(within(limit), accurate), seeded);
});

test.each([1e-6, 2, 1e6])("atan and atan2 are within 1e-15 for values up to %d", (limit) => {
  const accurate = (y, x) =>
    Math.abs(atan(y) - Math.atan(y)) < 1e-15 && Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-15;
  fc.assert(fc.property(within(limit), within(2), accurate), seeded);
});

test("level is exactly level", () => {
  expect([sin(0), cos(0), atan(0), atan2(0, 1), atan2(0, 0), wrapAngle(0)]).toEqual([0, 1, 0, 0, 0, 0]);
});

test("the bits never change, since every replay depends on them", () => {
  const results = [0.5, -2.75, 12345.678].flatMap((x) => [sin(x), cos(x), atan(x), atan2(x, -3)]);
  expect(results).toMatchInlineSnapshot(`
    [
      0.479425538604203,
      0.8775825618903728,
      0.4636476090008061,
      2.976443976175166,
      -0.3816609920523317,
      -0.9243023786324636,
      -1.2220253232109894,
      -2.3996453855838755,
      -0.7040813137533816,
      0.7101193587160628,
      1.5707153267884317,
      1.5710393268100395,
    ]
  `);
});

test("a quadratic's first crossing is where it falls through zero", () => {
  expect(firstCrossing(6, -5, 1)).toBe(2);
  expect(firstCrossing(0, 4, -2)).toBe(2);
  expect(firstCrossing(0, 0, -1)).toBe(0);
  expect(firstCrossing(0, 0, 1)).toBe(Infinity);
  expect(firstCrossing(1, -1, 1)).toBe(Infinity);
});
