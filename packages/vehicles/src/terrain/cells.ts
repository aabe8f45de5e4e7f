// A sparse grid in one array of fixed size, so that a snapshot can copy it whole: a hash table with linear probing.

/** The array opens with the count of cells in use, and the box that holds them all. */
const COUNT = 0;
const LEFT = 1;
const RIGHT = 2;
const NEAR = 3;
const FAR = 4;
const HEADER = 5;
/** A slot is a key, which is 0 while it is free, and then these. */
export const RISE = 1;
export const PAINT = 2;
const SLOT = 3;
/** Slots for each cell. The spare ones keep a search short. */
const ROOM = 1.5;
/** Within this many cells of the origin, each has a key of its own. */
export const FURTHEST_CELL = 1 << 24;

export function createCells(capacity: number): Float64Array {
  return new Float64Array(HEADER + SLOT * Math.ceil(ROOM * capacity));
}

export function countCells(cells: Float64Array): number {
  return cells[COUNT];
}

/** Whether any cell in use may lie within `reach` cells of a place. */
export function mayBeNear(cells: Float64Array, column: number, row: number, reach: number): boolean {
  return (
    cells[COUNT] > 0 &&
    column >= cells[LEFT] - reach &&
    column <= cells[RIGHT] + reach &&
    row >= cells[NEAR] - reach &&
    row <= cells[FAR] + reach
  );
}

/** Where a cell's slot starts, or the free one that it would take, whose fields are all 0. */
export function slotOf(cells: Float64Array, column: number, row: number): number {
  const key = keyOf(column, row);
  const mixed = Math.imul(column ^ Math.imul(row, 0x85ebca6b), 0x9e3779b1) >>> 2;
  let at = HEADER + SLOT * (mixed % ((cells.length - HEADER) / SLOT));
  while (cells[at] !== key && cells[at] !== 0) at = at + SLOT < cells.length ? at + SLOT : HEADER;
  return at;
}

export function isInUse(cells: Float64Array, column: number, row: number): boolean {
  return cells[slotOf(cells, column, row)] !== 0;
}

/** As `slotOf`, and puts the cell in use. The caller sees that there is room. */
export function claimSlot(cells: Float64Array, column: number, row: number): number {
  const at = slotOf(cells, column, row);
  if (cells[at] !== 0) return at;
  const isFirst = cells[COUNT]++ === 0;
  cells[at] = keyOf(column, row);
  if (isFirst || column < cells[LEFT]) cells[LEFT] = column;
  if (isFirst || column > cells[RIGHT]) cells[RIGHT] = column;
  if (isFirst || row < cells[NEAR]) cells[NEAR] = row;
  if (isFirst || row > cells[FAR]) cells[FAR] = row;
  return at;
}

function keyOf(column: number, row: number): number {
  return 0.5 + column + row * 4 * FURTHEST_CELL;
}
