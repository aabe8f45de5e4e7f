// A tick looks at everything within a vehicle's reach, so a heap of objects would make a small file hours of work.
import { TICKS_PER_SECOND } from "hangtime/sim";
import { LIMITS } from "../core/limits.ts";
import { InputError } from "./validate.ts";

/** How many things share a square, where it is, and the length of its side. */
export interface Crowd {
  count: number;
  x: number;
  z: number;
  side: number;
}

/** The side of the squares in which things are counted, for a vehicle that reaches this far and goes this fast. */
export function squareFor(least: number, reach: number, ...speeds: number[]): number {
  return Math.max(least, 2 * reach, ...speeds.map((speed) => Math.abs(speed) / TICKS_PER_SECOND));
}

/**
 * The fullest square of a grid, among `[x, z, radius]` circles. One that is wider than a square is filed in a
 * grid coarse enough to hold it, and counts in every finer square under it.
 */
export function findDensest(circles: readonly (readonly number[])[], side: number): Crowd {
  const grids: Map<string, Crowd>[] = [];
  const keyOf = (x: number, z: number, size: number): string =>
    `${Math.floor(x / size)} ${Math.floor(z / size)}`;
  const sizeAt = (level: number): number => side * (1 << level);
  for (const [x, z, radius = 0] of circles) {
    let level = 0;
    while (sizeAt(level) < 2 * radius) level++;
    grids[level] ??= new Map();
    const key = keyOf(x, z, sizeAt(level));
    const square = grids[level].get(key);
    if (square) square.count++;
    else grids[level].set(key, { count: 1, x, z, side: sizeAt(level) });
  }
  let densest: Crowd = { count: 0, x: 0, z: 0, side };
  grids.forEach((grid, level) => {
    for (const square of grid.values()) {
      let { count } = square;
      for (let coarser = level + 1; coarser < grids.length; coarser++)
        count += grids[coarser]?.get(keyOf(square.x, square.z, sizeAt(coarser)))?.count ?? 0;
      if (count > densest.count) densest = { ...square, count };
    }
  });
  return densest;
}

/** What is limited is the work, so a run that is shorter than the longest may have a crowd as much larger. */
export function checkCrowd({ count, x, z, side }: Crowd, ticks: number, field: string): void {
  const most = Math.floor((LIMITS.crowding * LIMITS.ticks) / ticks);
  if (count <= most) return;
  throw new InputError(
    field,
    `too crowded: ${count} points or objects share a square ${Math.round(side)} across, near x = ${x}, z = ${z}, which is past the limit of ${most}`,
  );
}
