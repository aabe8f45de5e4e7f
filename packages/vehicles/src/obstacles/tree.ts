// Nested boxes round circles on the x/z plane. Unlike a grid's cells they suit any mix of sizes and spacings.
import { larger, smaller } from "../maths.ts";

export const NONE = -1;
/** Boxes are this much too big, to cover rounding at the coordinate limit (m). */
export const SLACK = 1e-4;

export interface Tree {
  /** Four numbers a node: the centre's x and z, then the half-sizes (m). */
  boxes: Float64Array;
  /** Two numbers a node: its children, or for a leaf `NONE` and then its item. */
  links: Int32Array;
  root: number;
  /** Working space: the nodes that a search has yet to visit, and the items that it found. */
  stack: Int32Array;
  found: Int32Array;
}

/** A straight move from (x, z) along a unit direction, and how far to each side of it to look (m). */
export interface Sweep {
  x: number;
  z: number;
  dirX: number;
  dirZ: number;
  length: number;
  reach: number;
}

export function createTree(nodes: number): Tree {
  return {
    boxes: new Float64Array(4 * nodes),
    links: new Int32Array(2 * nodes),
    root: NONE,
    stack: new Int32Array((nodes + 1) >> 1),
    found: new Int32Array((nodes + 1) >> 1),
  };
}

/** Lists in `found` every item within reach of a sweep, and perhaps a few more. Returns how many. */
export function gather({ boxes, links, root, stack, found }: Tree, sweep: Sweep): number {
  const { x, z, dirX, dirZ, reach } = sweep;
  const halfX = 0.5 * sweep.length * dirX;
  const halfZ = 0.5 * sweep.length * dirZ;
  let count = 0;
  let waiting = 0;
  for (let node = root; node !== NONE; ) {
    const dx = boxes[4 * node] - x - halfX;
    const dz = boxes[4 * node + 1] - z - halfZ;
    const wide = boxes[4 * node + 2] + reach;
    const deep = boxes[4 * node + 3] + reach;
    const apart =
      Math.abs(dz) > deep + Math.abs(halfZ) ||
      Math.abs(dx) > wide + Math.abs(halfX) ||
      Math.abs(dx * dirZ - dz * dirX) > wide * Math.abs(dirZ) + deep * Math.abs(dirX);
    if (!apart && links[2 * node] !== NONE) {
      stack[waiting++] = links[2 * node + 1];
      node = links[2 * node];
      continue;
    }
    if (!apart) found[count++] = links[2 * node + 1];
    node = waiting > 0 ? stack[--waiting] : NONE;
  }
  return count;
}

/** Makes a node's box the least that holds those of its children. */
export function enclose({ boxes, links }: Tree, node: number): void {
  for (let axis = 0; axis < 2; axis++) {
    const one = 4 * links[2 * node] + axis;
    const other = 4 * links[2 * node + 1] + axis;
    const low = smaller(boxes[one] - boxes[one + 2], boxes[other] - boxes[other + 2]);
    const high = larger(boxes[one] + boxes[one + 2], boxes[other] + boxes[other + 2]);
    boxes[4 * node + axis] = (low + high) / 2;
    boxes[4 * node + axis + 2] = (high - low) / 2;
  }
}
