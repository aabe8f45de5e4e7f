import { clamp, lerp } from "../maths.ts";
import { checkCells, type HeightGrid, pointRun, resolveGrid } from "./grid.ts";
import { createRun, createSmoother, type FindRun } from "./smooth.ts";
import type { HeightFunction, Terrain } from "./terrain.ts";

/**
 * A terrain from one array, which can also be called for its height. Past an edge it keeps the edge's height and
 * material. `paint` has an index of `materials` for each height. Neither array is copied, so both may be written to.
 */
export function heightField(
  heights: ArrayLike<number>,
  grid: HeightGrid & { paint?: ArrayLike<number> },
): HeightFunction & { heightAt: HeightFunction } & Terrain {
  const { columns, spacing, x: left, z: near, scale, smooth, materials } = resolveGrid(grid, ["paint"]);
  const { paint } = grid;
  const rows = heights.length / columns;
  if (!(Number.isInteger(columns) && Number.isInteger(rows) && columns >= 2 && rows >= 1)) {
    throw new RangeError(
      `${heights.length} heights do not make rows of ${columns}. Give whole rows of at least two.`,
    );
  }
  if (!paint && materials.length > 0)
    throw new TypeError("Give paint with materials: for each height, the index of its material.");
  checkCells(heights, paint, materials);
  const findRun: FindRun = (run, column, row) => pointRun(run, heights, columns, rows, column, row);
  const cell = createRun();
  const toNextRow = rows > 1 ? columns : 0;

  function blend(x: number, z: number): number {
    const across = clamp(x, 0, columns - 1);
    const along = clamp(z, 0, rows - 1);
    const column = Math.min(Math.floor(across), columns - 2);
    const row = clamp(rows - 2, 0, Math.floor(along));
    const at = row * columns + column;
    return lerp(
      lerp(heights[at], heights[at + 1], across - column),
      lerp(heights[at + toNextRow], heights[at + toNextRow + 1], across - column),
      along - row,
    );
  }

  const read = smooth > 0 ? createSmoother(findRun, smooth / spacing, rows === 1) : blend;
  const heightAt = (x: number, z: number): number => scale * read((x - left) / spacing, (z - near) / spacing);
  const materialAt: Terrain["materialAt"] =
    paint &&
    ((x, z) => {
      findRun(cell, Math.round((x - left) / spacing), Math.round((z - near) / spacing));
      return materials[paint[cell.at]];
    });
  return Object.assign(heightAt, { heightAt, materialAt, spacing });
}
