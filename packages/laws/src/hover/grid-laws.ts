// The library's own terrains, as a bike's probes read them.
import fc from "fast-check";
import {
  clamp,
  createChunkedTerrain,
  createEditableTerrain,
  heightField,
  hypot,
  placeHover,
  type Terrain,
} from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe } from "../demands.ts";
import { defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import type { HoverRig, HoverScenario } from "./subject.ts";

/** A grid is two chunks each way, of this many cells. */
const CHUNK = 4;
const SIDE = 2 * CHUNK;
const MATERIALS = [undefined, { grip: 0.5 }, { drag: 1 }];

/** How much of a cell's value is found `away` cells from it: a tent, or a quadratic B-spline. */
const tent = (away: number): number => Math.max(0, 1 - Math.abs(away));
function spline(away: number): number {
  const left = Math.max(0, 1.5 - Math.abs(away));
  return left > 1 ? 0.75 - away * away : (left * left) / 2;
}

/** The spline, blurred by a bell of this radius (cells). */
function blurred(radius: number): (away: number) => number {
  const bell = [-3, -2, -1, 0, 1, 2, 3].map((cell) => {
    const fade = Math.max(0, 1 - (cell * cell) / (radius * radius));
    return [cell, fade * fade * fade];
  });
  const total = bell.reduce((sum, [, weight]) => sum + weight, 0);
  return (away) => bell.reduce((sum, [cell, weight]) => sum + (weight / total) * spline(away - cell), 0);
}

/** The weighted sum of the cells round a place, which is given in cells. */
function sumRound(
  x: number,
  z: number,
  weightOf: (away: number) => number,
  cellAt: (column: number, row: number) => number,
): number {
  const near = (at: number): number[][] =>
    Array.from({ length: 11 }, (_, i) => Math.round(at) + i - 5)
      .map((cell) => [cell, weightOf(at - cell)])
      .filter(([, weight]) => weight > 0);
  const rows = near(z);
  let sum = 0;
  for (const [column, across] of near(x))
    for (const [row, along] of rows) sum += across * along * cellAt(column, row);
  return sum;
}

export function gridLaws(rig: HoverRig): Law[] {
  const within = numberBetween(-2, SIDE + 1).map((cells) => cells + 0.0003);
  const places = fc.array(fc.tuple(within, within), { minLength: 8, maxLength: 8 });
  const standing = (): { inputs: [] } => ({ inputs: [] });

  /** Stands a bike with its bow at each place in turn, and gives the height that the probe reads. */
  function readerOf(scenario: HoverScenario, surface: Terrain): (x: number, z: number) => number {
    const run = rig.create(scenario, { surface });
    return (x, z) => {
      placeHover(run.site, run.player, { x, z: z - 0.8 });
      return run.stores.HoverProbes[0].surface[run.player];
    };
  }

  const grids = rig.trials(
    fc.record({
      cells: fc.array(fc.nat(8), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE }),
      layout: fc.record({
        x: numberBetween(-50, 50),
        z: numberBetween(-50, 50),
        spacing: numberBetween(0.5, 4),
        scale: numberBetween(0.1, 2),
      }),
      radius: fc.constantFrom(0, 0, 1, 2.5, 4),
      places,
    }),
    standing,
  );

  const stored = defineLaw(
    "one array, or its chunks, reads as the blend or the smoothed mean of its cells",
    grids,
    ({ scenario, given }) => {
      const { cells, layout, radius } = given;
      const grid = { ...layout, smooth: radius * layout.spacing, materials: MATERIALS };
      const cellAt = (column: number, row: number): number =>
        cells[clamp(row, 0, SIDE - 1) * SIDE + clamp(column, 0, SIDE - 1)];
      const paintOf = (heights: number[]): number[] => heights.map((height) => height % MATERIALS.length);
      const field = heightField(cells, { ...grid, columns: SIDE, paint: paintOf(cells) });
      const chunks = createChunkedTerrain({ ...grid, columns: CHUNK });
      // The last is loaded only to be dropped.
      for (const [i, j] of [
        [1, 1],
        [0, 0],
        [1, 0],
        [0, 1],
        [2, 0],
      ]) {
        const heights = Array.from({ length: CHUNK * CHUNK }, (_, at) =>
          cellAt(i * CHUNK + (at % CHUNK), j * CHUNK + Math.floor(at / CHUNK)),
        );
        chunks.load(i, j, heights, paintOf(heights));
      }
      chunks.drop(2, 0);
      const [readField, readChunks] = [field, chunks].map((terrain) => readerOf(scenario, terrain));
      for (const [across, along] of given.places) {
        const [x, z] = [layout.x + across * layout.spacing, layout.z + along * layout.spacing];
        const height = layout.scale * sumRound(across, along, radius > 0 ? blurred(radius) : tent, cellAt);
        const material = MATERIALS[cellAt(Math.round(across), Math.round(along)) % MATERIALS.length];
        const holeDepth = [across, along].some((cell) => cell < -0.5 || cell > SIDE - 0.5)
          ? CHUNK * layout.spacing
          : 0;
        mustBeNear(0, "the array's height", readField(x, z), height);
        mustBeNear(0, "the chunks' height", readChunks(x, z), height - holeDepth);
        mustBe(0, "the array's material", field.materialAt?.(x, z), material);
        mustBe(0, "the chunks' material", chunks.materialAt(x, z), holeDepth > 0 ? { holeDepth } : material);
      }
    },
    SLOW_RUNS,
  );

  const stroke = fc.record({
    x: within,
    z: within,
    radius: numberBetween(1, 4),
    by: numberBetween(-2, 2),
    paint: fc.nat(2),
  });
  const edits = rig.trials(
    fc.record({
      strokes: fc.array(stroke, { minLength: 1, maxLength: 4 }),
      spacing: numberBetween(0.5, 4),
      origin: fc.constantFrom(0, -4, 1000),
      places,
    }),
    standing,
  );

  const edited = defineLaw(
    "edits add their mounds to a terrain, and the last paint lies on top",
    edits,
    ({ scenario, given }) => {
      const { strokes, spacing, origin } = given;
      const inMetres = (cells: number): number => (origin + cells) * spacing;
      const base = { heightAt: (x: number): number => x / 100, materialAt: () => MATERIALS[2], spacing };
      const terrain = createEditableTerrain(base, { cells: 256, materials: [MATERIALS[1] ?? {}] });
      for (const { x, z, radius, by, paint } of strokes) {
        const brush = { x: inMetres(x), z: inMetres(z), radius: radius * spacing };
        terrain.raise(brush, by);
        if (paint < 2) terrain.paint(brush, MATERIALS[paint]);
      }
      const fadeOf = ({ x, z, radius }: (typeof strokes)[number], column: number, row: number): number => {
        const share = hypot(column - x, row - z) / radius;
        return Math.max(0, 1 - share * share);
      };
      const riseAt = (column: number, row: number): number =>
        strokes.reduce(
          (sum, each) => sum + each.by * fadeOf(each, column, row) * fadeOf(each, column, row),
          0,
        );
      const read = readerOf(scenario, terrain);
      for (const [across, along] of given.places) {
        const [x, z] = [inMetres(across), inMetres(along)];
        mustBeNear(0, "the height", read(x, z), base.heightAt(x) + sumRound(across, along, spline, riseAt));
        const top = strokes.findLast(
          (each) => each.paint < 2 && fadeOf(each, Math.round(across), Math.round(along)) > 0,
        );
        mustBe(0, "the material", terrain.materialAt?.(x, z), MATERIALS[top?.paint || 2]);
      }
    },
    SLOW_RUNS,
  );

  return [stored, edited];
}
