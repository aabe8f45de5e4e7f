// Keeping the tree in step with the obstacles' columns. Nothing here is state: all of it can be made again from them.

import type { ObstacleComponents } from "./components.ts";
import { createLeaf, createLiveTree, graft, type LiveTree, prune } from "./graft.ts";
import { type Places, xOf, zOf } from "./places.ts";
import { NONE, SLACK } from "./tree.ts";

/** A mover's box has room for this many more steps like its last, so that most moves leave the tree alone. */
const STEPS_OF_ROOM = 16;

export interface Filing {
  readonly components: ObstacleComponents;
  readonly places: Places;
  readonly index: LiveTree;
  readonly members: number[];
  /** By entity: its place in `members` and its leaf, or `NONE`. */
  readonly slots: Int32Array;
  readonly leaves: Int32Array;
  /** Three numbers an entity: the x, z and radius that it is filed under (m). */
  readonly filed: Float64Array;
  /** Those that the next step reads, and by entity, why. */
  readonly watched: number[];
  readonly watches: Uint8Array;
}

export const UNWATCHED = 0;
/** Until it is at rest. */
export const SETTLING = 1;
/** For good, since the host has been seen to write its Transform. */
export const WRITTEN = 2;

export function createFiling(components: ObstacleComponents, places: Places): Filing {
  const { length } = components.Obstacle.kind;
  return {
    components,
    places,
    index: createLiveTree(),
    members: [],
    slots: new Int32Array(length).fill(NONE),
    leaves: new Int32Array(length).fill(NONE),
    filed: new Float64Array(3 * length),
    watched: [],
    watches: new Uint8Array(length),
  };
}

/** Files a new obstacle, whose columns are written, in place of any that had its id. */
export function enter(filing: Filing, entity: number): void {
  drop(filing, entity);
  admit(filing, entity);
  file(filing, entity);
  watch(filing, entity, SETTLING);
}

export function admit({ members, slots }: Filing, entity: number): void {
  if (slots[entity] === NONE) slots[entity] = members.push(entity) - 1;
}

export function drop({ members, slots, leaves, index, watches }: Filing, entity: number): void {
  if (!(slots[entity] >= 0)) return;
  const last = members.pop() as number;
  if (last !== entity) members[slots[entity]] = last;
  slots[last] = slots[entity];
  slots[entity] = NONE;
  if (watches[entity] === WRITTEN) watches[entity] = SETTLING;
  if (leaves[entity] === NONE) return;
  prune(index, leaves[entity]);
  index.spare.push(leaves[entity]);
  leaves[entity] = NONE;
}

export function watch({ watched, watches }: Filing, entity: number, why: number): void {
  if (watches[entity] === UNWATCHED) watched.push(entity);
  watches[entity] = Math.max(watches[entity], why);
}

/** Whether an obstacle's place or size has been written since it was filed. */
export function hasStrayed({ components: { Obstacle }, places, filed }: Filing, entity: number): boolean {
  return (
    xOf(places, entity) !== filed[3 * entity] ||
    zOf(places, entity) !== filed[3 * entity + 1] ||
    Obstacle.radius[entity] !== filed[3 * entity + 2]
  );
}

/** Files an obstacle where its last move ended, in a box that holds the whole of that move. */
export function file({ components: { Obstacle }, index, leaves, filed }: Filing, entity: number): void {
  const x = Obstacle.toX[entity];
  const z = Obstacle.toZ[entity];
  const moved = Math.abs(x - Obstacle.fromX[entity]) + Math.abs(z - Obstacle.fromZ[entity]);
  const half = Obstacle.radius[entity] + moved + SLACK;
  filed[3 * entity] = x;
  filed[3 * entity + 1] = z;
  filed[3 * entity + 2] = Obstacle.radius[entity];
  let leaf = leaves[entity];
  if (leaf === NONE) leaf = leaves[entity] = createLeaf(index, entity);
  else {
    const { boxes } = index.tree;
    const off = Math.max(Math.abs(x - boxes[4 * leaf]), Math.abs(z - boxes[4 * leaf + 1]));
    if (off + half <= boxes[4 * leaf + 2]) return;
    prune(index, leaf);
  }
  const { boxes } = index.tree;
  boxes[4 * leaf] = x;
  boxes[4 * leaf + 1] = z;
  boxes[4 * leaf + 2] = boxes[4 * leaf + 3] = half + STEPS_OF_ROOM * moved;
  graft(index, leaf);
}
