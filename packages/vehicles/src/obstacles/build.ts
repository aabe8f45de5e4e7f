// A tree of circles that are all known at once. The order of its leaves breaks a rover's ties, so results depend on it.
import { larger, smaller } from "../maths.ts";
import { createTree, enclose, NONE, SLACK, type Tree } from "./tree.ts";

/** Below this depth, nodes are halved by count, which bounds the depth for any spacing. */
const DEEPEST_SPLIT = 40;

export function buildTree(x: Float64Array, z: Float64Array, radius: Float64Array): Tree {
  const tree = createTree(Math.max(0, 2 * x.length - 1));
  const { boxes, links } = tree;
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

  function build(node: number, from: number, to: number, depth: number): number {
    if (to - from === 1) {
      links[2 * node] = NONE;
      links[2 * node + 1] = order[from];
      boxes[4 * node] = x[order[from]];
      boxes[4 * node + 1] = z[order[from]];
      boxes[4 * node + 2] = boxes[4 * node + 3] = radius[order[from]] + SLACK;
      return node;
    }
    let split = divide(from, to);
    if (split === from || depth > DEEPEST_SPLIT) split = (from + to) >> 1;
    links[2 * node] = build(node + 1, from, split, depth + 1);
    links[2 * node + 1] = build(node + 2 * (split - from), split, to, depth + 1);
    enclose(tree, node);
    return node;
  }

  if (x.length > 0) tree.root = build(0, 0, x.length, 0);
  return tree;
}
