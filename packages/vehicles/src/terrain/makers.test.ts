import fc from "fast-check";
import { expect, test } from "vitest";
import { humps, lib, samples } from "../host.test-helper.ts";
import { between, check } from "../property.test-helper.ts";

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

const plane = (x, z) => 3 + 0.25 * x - 0.5 * z;
const cellsOf = (columns, rows, heightAt) =>
  Array.from({ length: columns * rows }, (_, i) => heightAt(i % columns, Math.floor(i / columns)));

test("smoothing leaves a plane as it is, and never overshoots a step", () => {
  const [planar, stepped] = [plane, (x) => (x > 20 ? 1 : 0)].map((shape) => cellsOf(40, 40, shape));
  check([between(0.1, 9), between(12, 27), between(12, 27)], (smooth, x, z) => {
    const grid = { columns: 40, spacing: 1, smooth };
    expect(lib.heightField(planar, grid)(x, z)).toBeCloseTo(plane(x, z), 10);
    expect(Math.abs(lib.heightField(stepped, grid)(x, z) - 0.5)).toBeLessThanOrEqual(0.5 + 1e-12);
  });
});

test("a smoothed field shows a write to its array at once, in its scale", () => {
  const heights = new Uint8Array(9);
  const field = lib.heightField(heights, { columns: 9, spacing: 1, smooth: 3, scale: 0.5 });
  expect(field(4, 0)).toBe(0);
  heights.fill(200);
  expect([field(4, 0), field(4, -77)]).toEqual([100, 100]);
});

test("paint gives each place the material of its nearest height, in a field and in chunks", () => {
  const materials = [undefined, { grip: 0.1 }];
  const [heights, paint] = [new Float32Array(4), Uint8Array.of(0, 1, 0, 0)];
  const chunks = lib.createChunkedTerrain({ columns: 2, spacing: 2, materials });
  chunks.load(0, 0, heights, paint);
  for (const { materialAt } of [
    chunks,
    lib.heightField(heights, { columns: 2, spacing: 2, materials, paint }),
  ])
    expect([materialAt(0.9, 0), materialAt(1.1, 0.9), materialAt(2, 1.1)]).toEqual([
      undefined,
      materials[1],
      undefined,
    ]);
  expect(chunks.materialAt(3.1, 0)).toEqual({ holeDepth: 4 });
});

test("where nothing is loaded, the height is the nearest chunk's, in whatever order they came", () => {
  const index = fc.integer({ min: -3, max: 3 });
  check(
    [fc.array(fc.tuple(index, index), { minLength: 1 }), between(-20, 20), between(-20, 20)],
    (places, x, z) => {
      const [one, other] = [places, places.toReversed()].map((order) => {
        const chunks = lib.createChunkedTerrain({ columns: 4, spacing: 1, unloaded: { drag: 9 } });
        for (const [i, j] of order) {
          chunks.heightAt(x, z);
          chunks.load(i, j, new Array(16).fill(100 + 10 * i + j));
        }
        return chunks;
      });
      expect(one.heightAt(x, z)).toBe(other.heightAt(x, z));
      expect(one.heightAt(x, z)).toBeGreaterThan(60);
      const isLoaded = one.has(Math.floor(Math.round(x) / 4), Math.floor(Math.round(z) / 4));
      expect(one.materialAt(x, z)).toEqual(isLoaded ? undefined : { drag: 9 });
    },
  );
});

test("edits add up, reach no further than their brush, and can fill the table", () => {
  const brushes = fc.record({ x: between(-12, 12), z: between(-12, 12), radius: between(1, 5) });
  check(
    [fc.array(fc.tuple(brushes, between(-5, 5)), { maxLength: 12 }), brushes],
    (edits, { x, z }) => {
      const all = lib.createEditableTerrain(plane, { cells: 200 });
      let sum = plane(x, z);
      for (const [brush, by] of edits) {
        const alone = lib.createEditableTerrain(() => 0, { cells: 100 });
        alone.raise(brush, by);
        expect(alone.heightAt(brush.x + brush.radius + 1.5, brush.z)).toBe(0);
        const before = all.blocks[0].slice();
        try {
          all.raise(brush, by);
          sum += alone.heightAt(x, z);
        } catch (error) {
          expect([error.message, all.blocks[0]]).toEqual([
            expect.stringMatching(/cells that are left/),
            before,
          ]);
        }
      }
      expect(all.heightAt(x, z)).toBeCloseTo(sum, 10);
    },
    40,
  );
});

test("paint covers the base's material until it is taken off, and edits outlast a dropped chunk", () => {
  const [mud, ice] = [{ drag: 1 }, { grip: 0.1 }];
  const chunks = lib.createChunkedTerrain({ columns: 16, rows: 1, spacing: 1, materials: [mud] });
  const load = () => chunks.load(0, 0, new Int16Array(16), new Uint8Array(16));
  const terrain = lib.createEditableTerrain(chunks, { materials: [ice] });
  load();
  terrain.paint({ x: 8, radius: 2 }, ice);
  terrain.raise({ x: 8, radius: 6 }, -1);
  chunks.drop(0, 0);
  load();
  expect([terrain.materialAt(9, 0), terrain.materialAt(11, 0)]).toEqual([ice, mud]);
  expect(terrain.heightAt(8, 0)).toBeCloseTo(-1, 1);
  terrain.paint({ x: 8, radius: 2 }, undefined);
  expect(terrain.materialAt(9, 0)).toBe(mud);
});

const SQUARE = { columns: 2, spacing: 1 };
const editable = () => lib.createEditableTerrain(plane);
test.each([
  [() => lib.heightField([0, 0], { ...SQUARE, smooth: true }), /smooth is true. Give a distance/],
  [() => lib.heightField([0, 0], { ...SQUARE, smooth: 33 }), /from 0 to 32/],
  [() => lib.heightField([0, 0], { ...SQUARE, materials: [{}] }), /Give paint with materials/],
  [() => lib.heightField([0, 0], { ...SQUARE, materials: [{}], paint: [0, 1] }), /paint at index 1 is 1/],
  [() => lib.heightField([0, 0], { ...SQUARE, paint: [0] }), /paint has 1 numbers/],
  [() => lib.createChunkedTerrain({ ...SQUARE, rows: 0.5 }), /0.5 rows of 2/],
  [() => lib.createChunkedTerrain(SQUARE).load(0, 0, [0, 0, 0]), /3 heights. Give 2 rows of 2/],
  [() => lib.createChunkedTerrain(SQUARE).drop(0.5, 0), /no chunk \(0.5, 0\)/],
  [() => lib.createChunkedTerrain({ ...SQUARE, rows: 1 }).load(0, 1, [0, 0]), /j is 1/],
  [() => lib.createEditableTerrain(plane, { cells: 1e9 }), /cells is 1000000000/],
  [() => editable().raise({ x: 0, radius: 1e9 }, 1), /more than the 2048 cells/],
  [() => editable().raise({ x: 0, radius: 0.2 }, 1), /at least the spacing/],
  [() => editable().raise({ x: 1e12, radius: 2 }, 1), /too far out/],
  [() => editable().raise({ x: 0, radius: 2 }), /rise is undefined/],
  [() => editable().paint({ x: 0, radius: 2 }, { grip: 0 }), /not one of this terrain's/],
])("a maker's misuse is refused, case %$", (misuse, message) => {
  expect(misuse).toThrow(message);
});
