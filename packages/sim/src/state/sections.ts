// A snapshot's parts, in order: a header, the ids in the allocator's order, memberships, typed columns by id,
// blocks, and a tail of whatever has no fixed size.
import type { EntityIndex } from "./internals.ts";
import type { Layout } from "./layout.ts";

/** All of a simulation's state, in a buffer of its own. It is for memory and for messages, not for storage. */
export type Snapshot = Float64Array;

export const SIGNATURE = 0;
export const TICK = 1;
export const LIVING = 2;
export const ISSUED = 3;
export const TAIL_LENGTH = 4;
export const IDS = 5;

export function columnsAt(layout: Layout, issued: number): number {
  return IDS + issued * (1 + layout.memberships.words);
}

export function tailAt(layout: Layout, issued: number): number {
  return columnsAt(layout, issued) + issued * layout.typed.length + layout.blockNumbers;
}

export function isSnapshotOf(layout: Layout, state: Snapshot): boolean {
  const length = tailAt(layout, state[ISSUED]) + state[TAIL_LENGTH];
  const isSound = state[TAIL_LENGTH] >= 0 && state[LIVING] >= 0 && state[LIVING] <= state[ISSUED];
  return state[SIGNATURE] === layout.signature && state.length === length && isSound;
}

export function idsIn(state: Snapshot): number[] {
  return Array.from(state.subarray(IDS, IDS + state[ISSUED]), (id) => id | 0);
}

/** The places that an entity may have in a plain array: hosts index one with the version, or without it. */
export function plainRows(index: EntityIndex, entities: readonly number[]): readonly number[] {
  if (!index.versioning) return entities;
  return [...new Set(entities.flatMap((entity) => [entity & index.entityMask, entity]))];
}
