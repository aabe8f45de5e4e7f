// A square of ground as a grid of vertices, sampled from the function that the physics reads.

export interface Ground {
  /** `cell` is how far apart the samples are (m). */
  heightAt(x: number, z: number, cell: number): number;
  /** 0xRRGGBB. `slope` is the rise for each metre, and `bulge` how much of it is lost in a metre: above 0 on a crest. */
  colourAt(x: number, z: number, slope: number, bulge: number, cell: number): number;
}

export interface Chunk {
  /** Its corner of least x and z, and its side (m). */
  x: number;
  z: number;
  size: number;
  low: number;
  high: number;
  /** For each vertex: its height and its slopes along x and z, a packed colour, and those three on a grid half as fine. */
  vertices: Float32Array;
}

export const CELLS = 32;
export const STRIDE = 7;
/** A ring of vertices round the grid hangs down as a skirt, which closes any crack against a coarser neighbour. */
export const SIDE = CELLS + 3;

/** The index of the vertex at a column and a row, each from -1 (the skirt) to `CELLS + 1`. */
export function vertexAt(column: number, row: number): number {
  return (row + 1) * SIDE + column + 1;
}

/** Pauses after each row, so that the work can be spread over frames. */
export function* sampleChunk(ground: Ground, x: number, z: number, size: number): Generator<void, Chunk> {
  const cell = size / CELLS;
  const heights = new Float64Array(SIDE * SIDE);
  for (let row = -1; row <= CELLS + 1; row++) {
    for (let column = -1; column <= CELLS + 1; column++)
      heights[vertexAt(column, row)] = ground.heightAt(x + column * cell, z + row * cell, cell);
    yield;
  }
  const vertices = new Float32Array(STRIDE * SIDE * SIDE);
  const packed = new Uint32Array(vertices.buffer);
  const chunk = { x, z, size, low: Infinity, high: -Infinity, vertices };
  for (let row = 0; row <= CELLS; row++) {
    for (let column = 0; column <= CELLS; column++) {
      const at = vertexAt(column, row);
      const height = heights[at];
      const alongX = (heights[at + 1] - heights[at - 1]) / (2 * cell);
      const alongZ = (heights[at + SIDE] - heights[at - SIDE]) / (2 * cell);
      vertices[STRIDE * at] = height;
      vertices[STRIDE * at + 1] = alongX;
      vertices[STRIDE * at + 2] = alongZ;
      const slope = Math.sqrt(alongX * alongX + alongZ * alongZ);
      const around = heights[at + 1] + heights[at - 1] + heights[at + SIDE] + heights[at - SIDE];
      const bulge = (4 * height - around) / (cell * cell);
      packed[STRIDE * at + 3] = ground.colourAt(x + column * cell, z + row * cell, slope, bulge, cell);
      chunk.low = Math.min(chunk.low, height);
      chunk.high = Math.max(chunk.high, height);
    }
    yield;
  }
  addCoarseShape(vertices);
  addSkirt(chunk);
  return chunk;
}

function addCoarseShape(vertices: Float32Array): void {
  for (let row = 0; row <= CELLS; row++) {
    for (let column = 0; column <= CELLS; column++) {
      const at = STRIDE * vertexAt(column, row);
      const reach = STRIDE * ((column & 1) + SIDE * (row & 1));
      for (let i = 0; i < 3; i++)
        vertices[at + 4 + i] = (vertices[at - reach + i] + vertices[at + reach + i]) / 2;
    }
  }
}

function addSkirt({ vertices, size, low, high }: Chunk): void {
  const drop = (high - low) / 2 + size / CELLS;
  const hang = (column: number, row: number, fromColumn: number, fromRow: number): void => {
    const [at, from] = [STRIDE * vertexAt(column, row), STRIDE * vertexAt(fromColumn, fromRow)];
    vertices.copyWithin(at, from, from + STRIDE);
    vertices[at] -= drop;
    vertices[at + 4] -= drop;
  };
  for (let i = 0; i <= CELLS; i++) {
    hang(i, -1, i, 0);
    hang(i, CELLS + 1, i, CELLS);
    hang(-1, i, 0, i);
    hang(CELLS + 1, i, CELLS, i);
  }
}

/** The triangles of any chunk, through every `step`th vertex, with its skirt last. */
export function chunkIndices(step: number): Uint16Array {
  const lines = [-1, ...Array.from({ length: CELLS / step + 1 }, (_, i) => i * step), CELLS + 1];
  const [top, skirt]: number[][] = [[], []];
  const isEdge = (i: number): boolean => i === 1 || i === lines.length - 1;
  for (let row = 1; row < lines.length; row++) {
    for (let column = 1; column < lines.length; column++) {
      if (isEdge(row) && isEdge(column)) continue;
      const at = (left: number, back: number): number => vertexAt(lines[column - left], lines[row - back]);
      (isEdge(row) || isEdge(column) ? skirt : top).push(
        at(1, 1),
        at(0, 1),
        at(0, 0),
        at(1, 1),
        at(0, 0),
        at(1, 0),
      );
    }
  }
  return new Uint16Array([...top, ...skirt]);
}

/** The height of a chunk's triangles, as they are drawn through every `step`th vertex. */
export function heightOnChunk(chunk: Chunk, x: number, z: number, step: number): number {
  const cell = (step * chunk.size) / CELLS;
  const [across, along] = [(x - chunk.x) / cell, (z - chunk.z) / cell];
  const [column, row] = [Math.floor(across), Math.floor(along)];
  const [u, v] = [across - column, along - row];
  const at = (right: number, ahead: number): number =>
    chunk.vertices[STRIDE * vertexAt(step * (column + right), step * (row + ahead))];
  const [most, least] = [Math.max(u, v), Math.min(u, v)];
  return (1 - most) * at(0, 0) + (most - least) * (u > v ? at(1, 0) : at(0, 1)) + least * at(1, 1);
}
