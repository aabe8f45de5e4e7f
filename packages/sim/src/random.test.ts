import { expect, test } from "vitest";
import { createRandom, nextRandom } from "./index.ts";

const draw = (seed, count) => {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => nextRandom(random));
};

test("a seed's sequence never changes", () => {
  expect(draw(7, 3)).toMatchInlineSnapshot(`
    [
      0.909391850233078,
      0.023159295320510864,
      0.1839419030584395,
    ]
  `);
});

test("neighbouring seeds, and seeds past 32 bits, share no numbers", () => {
  const numbers = [0, 1, 2, 2 ** 32, 2 ** 32 + 1].flatMap((seed) => draw(seed, 200));
  expect(new Set(numbers).size).toBe(1000);
});

test("successive pairs fill the unit square evenly", () => {
  const numbers = draw(0, 200_000);
  const cells = new Array(100).fill(0);
  for (let i = 0; i < numbers.length; i += 2) {
    cells[Math.floor(numbers[i] * 10) * 10 + Math.floor(numbers[i + 1] * 10)]++;
  }
  const chiSquared = cells.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(149); // p = 0.001 at 99 degrees of freedom
});
