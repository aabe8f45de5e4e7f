import { expect, test } from "vitest";
import { humps, lib, samples } from "../host.test-helper.ts";

test("a sampled function keeps its curvature, so a bike launches where it would on the function", () => {
  const ground = lib.sampleGround(humps, { from: -100, to: 1000, spacing: 5 });
  const crest = 45 * Math.PI;
  expect(lib.launchSpeedAt(ground, crest) / Math.sqrt((620 * 90 * 90) / 40)).toBeCloseTo(1, 3);
  expect(Math.abs(ground.heightAt(crest) - 40)).toBeLessThan((25 * 40) / 8100 / 8 + 1e-4);
});

test("a height field blends its heights, and keeps its edges' past them", () => {
  const heightAt = lib.heightField([0, 1, 2, 10, 11, 12], { columns: 3, spacing: 2, z: 4 });
  expect([heightAt(3, 5), heightAt(-9, -9), heightAt(99, 99)]).toEqual([6.5, 0, 12]);
});

test.each([
  [
    () =>
      lib.createGround([
        [0, 0],
        [9, 0],
        [5, 0],
      ]),
    /point 2: x is 5, not past 9; sort the points/,
  ],
  [() => lib.sampleGround(humps, { to: 1e9, spacing: 1 }), /1000000001 samples. Give a from, to and spacing/],
  [() => lib.sampleGround(samples, { spacing: 0 }), /spacing is 0/],
  [() => lib.heightField([0, 1, 2, 3, 4], { columns: 2, spacing: 1 }), /5 heights do not make rows of 2/],
  [() => lib.heightField([0, 1, Number.NaN, 3], { columns: 2, spacing: 1 }), /index 2 is NaN/],
  [() => lib.createSea([{ length: 9, amplitude: 1, speed: 1 }]), /direction is undefined/],
])("bad terrain is refused, case %$", (misuse, message) => {
  expect(misuse).toThrow(message);
});
