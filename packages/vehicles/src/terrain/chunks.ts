import { lerp } from "../maths.ts";
import { checkCells, type HeightGrid, pointRun, resolveGrid } from "./grid.ts";
import { checkMaterial, type Material } from "./material.ts";
import { createRun, createSmoother, type Run } from "./smooth.ts";
import type { Terrain } from "./terrain.ts";

/** `columns` and `rows` are of one chunk. Chunks tile one grid, so two neighbours share no heights. */
export interface ChunkGrid extends HeightGrid {
  /** Defaults to `columns`. With 1, the row serves for every z, and each chunk's `j` is 0. */
  rows?: number;
  /** What lies where no chunk is loaded. Defaults to a hole, as deep as a chunk is wide. */
  unloaded?: Material;
}

/** Chunk (i, j) starts i chunks along x from the grid's place, and j along z. */
export interface ChunkedTerrain extends Terrain {
  heightAt(x: number, z: number): number;
  materialAt(x: number, z: number): Material | undefined;
  /** Adds a chunk, or replaces it. The arrays are not copied. */
  load(i: number, j: number, heights: ArrayLike<number>, paint?: ArrayLike<number>): void;
  drop(i: number, j: number): void;
  has(i: number, j: number): boolean;
}

interface Chunk {
  i: number;
  j: number;
  heights: ArrayLike<number>;
  paint: ArrayLike<number> | undefined;
}

/** The heights while no chunk at all is loaded. */
const SEA_LEVEL = [0];
/** Within this many chunks of the first, each has a key of its own. */
const FURTHEST = 1 << 24;
const keyOf = (i: number, j: number): number => i + j * 4 * FURTHEST;

/** A terrain that is loaded and dropped a chunk at a time. Outside its chunks, it has the height of the nearest's edge. */
export function createChunkedTerrain(grid: ChunkGrid): ChunkedTerrain {
  const {
    columns,
    spacing,
    x: left,
    z: near,
    scale,
    smooth,
    materials,
  } = resolveGrid(grid, ["rows", "unloaded"]);
  const { rows = columns } = grid;
  const unloaded = checkMaterial(grid.unloaded) ?? { holeDepth: columns * spacing };
  if (![columns, rows].every((count) => Number.isInteger(count) && count >= 1))
    throw new RangeError(`A chunk has ${rows} rows of ${columns}. Give whole numbers above 0.`);
  const cell = createRun();
  const chunks = new Map<number, Chunk>();
  /** The last place that was looked up, and its chunk or the nearest. A load or a drop forgets it. */
  const last = { i: Number.NaN, j: 0, chunk: undefined as Chunk | undefined };

  function chunkFor(column: number, row: number): Chunk | undefined {
    const i = Math.floor(column / columns);
    const j = rows === 1 ? 0 : Math.floor(row / rows);
    if (i !== last.i || j !== last.j) {
      last.i = i;
      last.j = j;
      last.chunk = chunks.get(keyOf(i, j)) ?? nearestTo(chunks, i, j);
    }
    return last.chunk;
  }

  function findRun(run: Run, column: number, row: number): void {
    const chunk = chunkFor(column, row);
    if (chunk) pointRun(run, chunk.heights, columns, rows, column - chunk.i * columns, row - chunk.j * rows);
    else pointRun(run, SEA_LEVEL, 1, 1, 0, 0);
  }

  function cellAt(column: number, row: number): number {
    findRun(cell, column, row);
    return cell.values[cell.at];
  }

  function blend(x: number, z: number): number {
    const column = Math.floor(x);
    const row = Math.floor(z);
    return lerp(
      lerp(cellAt(column, row), cellAt(column + 1, row), x - column),
      lerp(cellAt(column, row + 1), cellAt(column + 1, row + 1), x - column),
      z - row,
    );
  }

  const read = smooth > 0 ? createSmoother(findRun, smooth / spacing, rows === 1) : blend;
  return {
    spacing,
    heightAt: (x, z) => scale * read((x - left) / spacing, (z - near) / spacing),
    materialAt(x: number, z: number): Material | undefined {
      const column = Math.round((x - left) / spacing);
      const row = Math.round((z - near) / spacing);
      const chunk = chunkFor(column, row);
      if (chunk?.i !== last.i || chunk.j !== last.j) return unloaded;
      findRun(cell, column, row);
      return chunk.paint && materials[chunk.paint[cell.at]];
    },
    load(i: number, j: number, heights: ArrayLike<number>, paint?: ArrayLike<number>): void {
      checkPlace(i, j, rows);
      if (heights?.length !== rows * columns)
        throw new RangeError(`The chunk has ${heights?.length} heights. Give ${rows} rows of ${columns}.`);
      checkCells(heights, paint, materials);
      chunks.set(keyOf(i, j), { i, j, heights, paint });
      last.i = Number.NaN;
    },
    drop(i: number, j: number): void {
      checkPlace(i, j, rows);
      chunks.delete(keyOf(i, j));
      last.i = Number.NaN;
    },
    has: (i, j) => chunks.has(keyOf(i, j)),
  };
}

/** A tie goes to the lower key, so that the order of loading does not matter. */
function nearestTo(chunks: Map<number, Chunk>, i: number, j: number): Chunk | undefined {
  let nearest: Chunk | undefined;
  let least = Infinity;
  for (const chunk of chunks.values()) {
    const squared = (chunk.i - i) * (chunk.i - i) + (chunk.j - j) * (chunk.j - j);
    if (squared > least) continue;
    if (!nearest || squared < least || keyOf(chunk.i, chunk.j) < keyOf(nearest.i, nearest.j)) nearest = chunk;
    least = squared;
  }
  return nearest;
}

function checkPlace(i: number, j: number, rows: number): void {
  if (![i, j].every((index) => Number.isInteger(index) && Math.abs(index) <= FURTHEST))
    throw new RangeError(`There is no chunk (${i}, ${j}). Give whole numbers, within ${FURTHEST} of 0.`);
  if (rows === 1 && j !== 0) throw new RangeError(`j is ${j}. Chunks of one row lie along x, so give 0.`);
}
