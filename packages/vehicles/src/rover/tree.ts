// Nested boxes round a fixed set of circles. Unlike a grid's cells they suit any mix of sizes and spacings.
import { larger, smaller } from "../maths.ts";

/** Centres and radii (m). */
export interface Circles {
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly radius: Float64Array;
}

/** Nodes in depth-first order, so that a search is one loop with no stack. */
export interface CircleTree {
  /** Four numbers a node: the centre's x and z, then the half-sizes. */
  readonly boxes: Float64Array;
  /** The first node that is not inside this one. */
  readonly after: Int32Array;
  /** A leaf's circle, or -1. */
  readonly circle: Int32Array;
  /** Where `gather` leaves its answer. */
  readonly found: Int32Array;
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

/** Below this depth, nodes are halved by count, which bounds the depth for any spacing. */
const DEEPEST_SPLIT = 40;
/** Boxes are this much too big, to cover rounding at the coordinate limit (m). */
const SLACK = 1e-4;

export function createCircleTree({ x, z, radius }: Circles): CircleTree {
  const nodes = Math.max(0, 2 * x.length - 1);
  const [boxes, after, circle] = [new Float64Array(4 * nodes), new Int32Array(nodes), new Int32Array(nodes)];
  const order = new Int32Array(x.length).map((_, i) => i);

  /** Splits circles in the middle of their centres' longer spread. Returns where the second part begins. */
  function divide(from: number, to: number): number {
    let leastX = x[order[from]];
    let leastZ = z[order[from]];
    let mostX = leastX;
    let mostZ = leastZ;
    for (let i = from + 1; i < to; i++) {
      leastX = smaller(leastX, x[order[i]]);
      leastZ = smaller(leastZ, z[order[i]]);
      mostX = larger(mostX, x[order[i]]);
      mostZ = larger(mostZ, z[order[i]]);
    }
    const alongX = mostX - leastX > mostZ - leastZ;
    const centres = alongX ? x : z;
    const pivot = (alongX ? leastX + mostX : leastZ + mostZ) / 2;
    let split = from;
    for (let i = from; i < to; i++) {
      const each = order[i];
      if (centres[each] >= pivot) continue;
      order[i] = order[split];
      order[split++] = each;
    }
    return split;
  }

  /** Writes one axis of a box, at `at`, round those of its two children. */
  function enclose(at: number, one: number, other: number): void {
    const low = smaller(boxes[one] - boxes[one + 2], boxes[other] - boxes[other + 2]);
    const high = larger(boxes[one] + boxes[one + 2], boxes[other] + boxes[other + 2]);
    boxes[at] = (low + high) / 2;
    boxes[at + 2] = (high - low) / 2;
  }

  function build(node: number, from: number, to: number, depth: number): void {
    after[node] = node + 2 * (to - from) - 1;
    circle[node] = to - from === 1 ? order[from] : -1;
    if (to - from === 1) {
      boxes[4 * node] = x[order[from]];
      boxes[4 * node + 1] = z[order[from]];
      boxes[4 * node + 2] = boxes[4 * node + 3] = radius[order[from]] + SLACK;
      return;
    }
    let split = divide(from, to);
    if (split === from || depth > DEEPEST_SPLIT) split = (from + to) >> 1;
    build(node + 1, from, split, depth + 1);
    const second = after[node + 1];
    build(second, split, to, depth + 1);
    for (let axis = 0; axis < 2; axis++) enclose(4 * node + axis, 4 * (node + 1) + axis, 4 * second + axis);
  }

  if (nodes > 0) build(0, 0, x.length, 0);
  return { boxes, after, circle, found: new Int32Array(x.length) };
}

/** Lists in `found` every circle within reach of a sweep, and perhaps a few more. Returns how many. */
export function gather({ boxes, after, circle, found }: CircleTree, sweep: Sweep): number {
  const { dirX, dirZ, reach } = sweep;
  const halfX = 0.5 * sweep.length * dirX;
  const halfZ = 0.5 * sweep.length * dirZ;
  let count = 0;
  for (let node = 0; node < after.length; ) {
    const dx = boxes[4 * node] - sweep.x - halfX;
    const dz = boxes[4 * node + 1] - sweep.z - halfZ;
    const wide = boxes[4 * node + 2] + reach;
    const deep = boxes[4 * node + 3] + reach;
    const apart =
      Math.abs(dz) > deep + Math.abs(halfZ) ||
      Math.abs(dx) > wide + Math.abs(halfX) ||
      Math.abs(dx * dirZ - dz * dirX) > wide * Math.abs(dirZ) + deep * Math.abs(dirX);
    if (!apart && circle[node] >= 0) found[count++] = circle[node];
    node = apart ? after[node] : node + 1;
  }
  return count;
}
