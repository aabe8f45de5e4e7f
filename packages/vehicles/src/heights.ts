import { checkFinite, checkNames } from "./checks.ts";
import { clamp, lerp } from "./maths.ts";

/** The height of the ground at a place. It serves as a rover's `terrain` and as a hover bike's `surface`. */
export type HeightFunction = (x: number, z: number) => number;

/** Where a height array lies. It is row after row: x grows along a row, and z from one row to the next. */
export interface HeightGrid {
  /** Heights in a row. */
  columns: number;
  /** From one height to the next (m). */
  spacing: number;
  /** The place of the first height (m). Defaults to the origin. */
  x?: number;
  z?: number;
}

/** Blends between heights, and keeps the edge's height past an edge. The array is not copied, so it may be dug in. */
export function heightField(heights: ArrayLike<number>, grid: HeightGrid): HeightFunction {
  checkNames(grid, ["columns", "spacing", "x", "z"], "part of a grid");
  const { columns, spacing, x: left = 0, z: near = 0 } = grid;
  checkFinite("The grid's", { columns, spacing, x: left, z: near });
  checkSpacing(spacing);
  const rows = heights.length / columns;
  if (![rows, columns].every((count) => Number.isInteger(count) && count >= 2)) {
    throw new RangeError(
      `${heights.length} heights do not make rows of ${columns}. Give at least two whole rows of at least two.`,
    );
  }
  for (let i = 0; i < heights.length; i++) {
    if (!Number.isFinite(heights[i])) refuseHeight(heights[i], `index ${i}`);
  }
  return (x: number, z: number): number => {
    const across = clamp((x - left) / spacing, 0, columns - 1);
    const along = clamp((z - near) / spacing, 0, rows - 1);
    const column = Math.min(Math.floor(across), columns - 2);
    const row = Math.min(Math.floor(along), rows - 2);
    const at = row * columns + column;
    return lerp(
      lerp(heights[at], heights[at + 1], across - column),
      lerp(heights[at + columns], heights[at + columns + 1], across - column),
      along - row,
    );
  };
}

export function checkSpacing(spacing: number): void {
  if (!(spacing > 0)) throw new RangeError(`spacing is ${spacing}. Give a distance above 0.`);
}

/** A height as read from a host's function, which must be finite. */
export function checkHeight(height: number, x: number, z: number): number {
  return Number.isFinite(height) ? height : refuseHeight(height, `x = ${x}, z = ${z}`);
}

export function refuseHeight(height: number, where: string): never {
  throw new RangeError(
    `The height at ${where} is ${height}. Give a finite height everywhere, past the edges too.`,
  );
}
