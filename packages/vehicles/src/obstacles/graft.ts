// Adding a leaf to a tree and taking one out. Each touches one path from the root.
import { larger } from "../maths.ts";
import { createTree, enclose, NONE, type Tree } from "./tree.ts";

export interface LiveTree {
  readonly tree: Tree;
  /** For each node: its parent, and the number of leaves in it. */
  readonly parents: number[];
  readonly leaves: number[];
  /** Nodes to use again. */
  readonly spare: number[];
}

export function createLiveTree(): LiveTree {
  return { tree: createTree(16), parents: [], leaves: [], spare: [] };
}

/** A leaf that is not yet in the tree. Write its box, and then graft it. */
export function createLeaf(live: LiveTree, item: number): number {
  const leaf = createNode(live);
  live.tree.links[2 * leaf] = NONE;
  live.tree.links[2 * leaf + 1] = item;
  live.leaves[leaf] = 1;
  return leaf;
}

/** Pairs a leaf with the one that it is found nearest to, going always where it adds least to a box. */
export function graft(live: LiveTree, leaf: number): void {
  const { tree, parents, leaves } = live;
  if (tree.root === NONE) {
    tree.root = leaf;
    parents[leaf] = NONE;
    return;
  }
  const pair = createNode(live);
  const { boxes, links } = tree;
  let sibling = tree.root;
  while (links[2 * sibling] !== NONE) {
    const one = links[2 * sibling];
    const other = links[2 * sibling + 1];
    const lead =
      spanOf(boxes, one, leaf) - sizeOf(boxes, one) - (spanOf(boxes, other, leaf) - sizeOf(boxes, other));
    // A tie goes to the smaller side, so that a heap of things at one place is no chain.
    sibling = (lead || leaves[one] - leaves[other]) < 0 ? one : other;
  }
  replaceChild(live, parents[sibling], sibling, pair);
  links[2 * pair] = sibling;
  links[2 * pair + 1] = leaf;
  parents[sibling] = parents[leaf] = pair;
  for (let node = pair; node !== NONE; node = parents[node]) {
    rotate(live, node);
    refit(live, node);
  }
}

/** Takes a leaf out of the tree. It may be grafted again, or put among the spare nodes. */
export function prune(live: LiveTree, leaf: number): void {
  const { tree, parents } = live;
  const pair = parents[leaf];
  if (pair === NONE) {
    tree.root = NONE;
    return;
  }
  replaceChild(live, parents[pair], pair, otherChild(tree, pair, leaf));
  live.spare.push(pair);
  for (let node = parents[pair]; node !== NONE; node = parents[node]) refit(live, node);
}

/** Swaps a child with a grandchild, if that makes a box smaller. It keeps the tree shallow when things come in order. */
function rotate(live: LiveTree, node: number): void {
  const { boxes, links } = live.tree;
  let most = 0;
  let lowered = NONE;
  let raised = NONE;
  for (let side = 0; side < 2; side++) {
    const child = links[2 * node + side];
    const uncle = links[2 * node + 1 - side];
    if (links[2 * child] === NONE) continue;
    for (let i = 0; i < 2; i++) {
      const saved = sizeOf(boxes, child) - spanOf(boxes, uncle, links[2 * child + 1 - i]);
      if (saved <= most) continue;
      most = saved;
      lowered = uncle;
      raised = links[2 * child + i];
    }
  }
  if (raised === NONE) return;
  const child = live.parents[raised];
  replaceChild(live, node, lowered, raised);
  replaceChild(live, child, raised, lowered);
  refit(live, child);
}

function refit({ tree, leaves }: LiveTree, node: number): void {
  enclose(tree, node);
  leaves[node] = leaves[tree.links[2 * node]] + leaves[tree.links[2 * node + 1]];
}

function replaceChild({ tree, parents }: LiveTree, parent: number, old: number, child: number): void {
  parents[child] = parent;
  if (parent === NONE) tree.root = child;
  else tree.links[tree.links[2 * parent] === old ? 2 * parent : 2 * parent + 1] = child;
}

function otherChild({ links }: Tree, parent: number, child: number): number {
  return links[2 * parent] + links[2 * parent + 1] - child;
}

/** A quarter of a box's perimeter (m). */
function sizeOf(boxes: Float64Array, node: number): number {
  return boxes[4 * node + 2] + boxes[4 * node + 3];
}

/** The same, of the box round two nodes. */
function spanOf(boxes: Float64Array, one: number, other: number): number {
  let sum = 0;
  for (let axis = 0; axis < 2; axis++) {
    const half = boxes[4 * one + axis + 2];
    const otherHalf = boxes[4 * other + axis + 2];
    const apart = Math.abs(boxes[4 * one + axis] - boxes[4 * other + axis]);
    sum += larger((apart + half + otherHalf) / 2, larger(half, otherHalf));
  }
  return sum;
}

function createNode({ tree, parents, leaves, spare }: LiveTree): number {
  const node = spare.pop() ?? parents.push(NONE) - 1;
  leaves[node] = 0;
  if (2 * node === tree.links.length) {
    const { boxes, links } = createTree(2 * node);
    boxes.set(tree.boxes);
    links.set(tree.links);
    Object.assign(tree, { boxes, links });
  }
  return node;
}
