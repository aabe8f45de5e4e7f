// Adding a leaf to a tree and taking one out. Each touches one path from the root.
import { larger } from "../maths.ts";
import { createTree, enclose, NONE, type Tree } from "./tree.ts";

/** 2³² over the golden ratio, which spreads any run of numbers evenly. */
const SCATTER = 0x9e3779b9;

export interface LiveTree {
  readonly tree: Tree;
  /** Each node's parent. */
  readonly parents: number[];
  /** Nodes to use again. */
  readonly spare: number[];
}

export function createLiveTree(): LiveTree {
  return { tree: createTree(16), parents: [], spare: [] };
}

/** A leaf that is not yet in the tree. Write its box, and then graft it. */
export function createLeaf(live: LiveTree, item: number): number {
  const leaf = createNode(live);
  live.tree.links[2 * leaf] = NONE;
  live.tree.links[2 * leaf + 1] = item;
  return leaf;
}

/** Pairs a leaf with the one that it is found nearest to, going always where it adds least to a box. */
export function graft(live: LiveTree, leaf: number): void {
  const { tree, parents } = live;
  if (tree.root === NONE) {
    tree.root = leaf;
    parents[leaf] = NONE;
    return;
  }
  const pair = createNode(live);
  const { boxes, links } = tree;
  let sibling = tree.root;
  for (let depth = 0; links[2 * sibling] !== NONE; depth++) {
    const one = links[2 * sibling];
    const other = links[2 * sibling + 1];
    const lead =
      spanOf(boxes, one, leaf) - sizeOf(boxes, one) - (spanOf(boxes, other, leaf) - sizeOf(boxes, other));
    // Ties go either way by the leaf's bits, so that a heap of things at one place is no chain.
    sibling = (lead || ((Math.imul(leaf, SCATTER) >>> (31 - (depth & 31))) & 1) - 0.5) < 0 ? one : other;
  }
  replaceChild(live, parents[sibling], sibling, pair);
  links[2 * pair] = sibling;
  links[2 * pair + 1] = leaf;
  parents[sibling] = parents[leaf] = pair;
  enclose(tree, pair);
  for (let node = parents[pair]; node !== NONE; node = parents[node]) {
    rotate(live, node);
    if (!refit(tree, node)) break;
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
  let node = parents[pair];
  while (node !== NONE && refit(tree, node)) node = parents[node];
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
  enclose(live.tree, child);
}

/** Returns whether the node's box has changed. If it has not, no box above it need be looked at. */
function refit(tree: Tree, node: number): boolean {
  const { boxes } = tree;
  const x = boxes[4 * node];
  const z = boxes[4 * node + 1];
  const wide = boxes[4 * node + 2];
  const deep = boxes[4 * node + 3];
  enclose(tree, node);
  return (
    x !== boxes[4 * node] ||
    z !== boxes[4 * node + 1] ||
    wide !== boxes[4 * node + 2] ||
    deep !== boxes[4 * node + 3]
  );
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

function createNode({ tree, parents, spare }: LiveTree): number {
  const node = spare.pop() ?? parents.push(NONE) - 1;
  if (2 * node === tree.links.length) {
    const { boxes, links, stack, found } = createTree(2 * node);
    boxes.set(tree.boxes);
    links.set(tree.links);
    Object.assign(tree, { boxes, links, stack, found });
  }
  return node;
}
