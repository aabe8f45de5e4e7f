// What a height field and a chunked terrain share.
import { checkFinite, checkNames } from "../checks.ts";
import { clamp } from "../maths.ts";
import { checkMaterial, type Material } from "./material.ts";
import type { Run } from "./smooth.ts";
import { checkSpacing, refuseHeight } from "./terrain.ts";

/** Where a height array lies, and how it is read. It is row after row: x grows along a row, and z from one to the next. */
export interface HeightGrid {
  /** Heights in a row. */
  columns: number;
  /** From one height to the next (m). */
  spacing: number;
  /** The place of the first height (m). Defaults to the origin. */
  x?: number;
  z?: number;
  /** The height of 1 in the array (m). Defaults to 1. */
  scale?: number;
  /** Each height is a mean of those within this distance (m). At 0, the default, the four nearest are blended. */
  smooth?: number;
  /** What each number in the paint stands for. */
  materials?: readonly (Material | undefined)[];
}

/** A reading takes time by the square of this (cells). */
const WIDEST_SMOOTHING = 32;

/** `others` are the options that only the caller knows. */
export function resolveGrid(grid: HeightGrid, others: readonly string[]): Required<HeightGrid> {
  checkNames(
    grid,
    ["columns", "spacing", "x", "z", "scale", "smooth", "materials", ...others],
    "part of a grid",
  );
  const { columns, spacing, x = 0, z = 0, scale = 1, smooth = 0, materials = [] } = grid;
  checkFinite("The grid's", { columns, spacing, x, z, scale });
  checkSpacing(spacing);
  if (!(typeof smooth === "number" && smooth >= 0 && smooth <= WIDEST_SMOOTHING * spacing)) {
    throw new RangeError(
      `smooth is ${smooth}. Give a distance from 0 to ${WIDEST_SMOOTHING * spacing}, which is ${WIDEST_SMOOTHING} spacings.`,
    );
  }
  return { columns, spacing, x, z, scale, smooth, materials: materials.map(checkMaterial) };
}

/** Points a run at a cell of one array. Past an edge, that is the edge's cell alone. */
export function pointRun(
  run: Run,
  heights: ArrayLike<number>,
  columns: number,
  rows: number,
  column: number,
  row: number,
): void {
  run.values = heights;
  run.at = clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1);
  run.length = column >= 0 && column < columns ? columns - column : 1;
}

export function checkCells(
  heights: ArrayLike<number>,
  paint: ArrayLike<number> | undefined,
  materials: readonly unknown[],
): void {
  for (let i = 0; i < heights.length; i++) {
    if (!Number.isFinite(heights[i])) refuseHeight(heights[i], `index ${i}`);
  }
  if (!paint) return;
  if (paint.length !== heights.length)
    throw new RangeError(
      `paint has ${paint.length} numbers. Give one for each of ${heights.length} heights.`,
    );
  for (let i = 0; i < paint.length; i++) {
    if (!(Number.isInteger(paint[i]) && paint[i] >= 0 && paint[i] < materials.length)) {
      throw new RangeError(
        `The paint at index ${i} is ${paint[i]}. Give an index of materials, which has ${materials.length}.`,
      );
    }
  }
}
