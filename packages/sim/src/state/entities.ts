// Makes a world's entities those of a snapshot, and touches only those that differ.
import { addEntity, getId, getVersion, removeEntity, type World, type WorldContext } from "bitecs";
import { type EntityIndex, internalsOf, notePlaces } from "./internals.ts";
import type { Layout } from "./layout.ts";
import { cutRelationsTo } from "./relations.ts";
import { IDS, ISSUED, idsIn, LIVING, type Snapshot, TICK } from "./sections.ts";
import { copyValue } from "./values.ts";

/** Tells an entity from a later one with the same id: bitecs gives each a new set of components. By id. */
export interface Lives {
  readonly sets: unknown[];
  /** The tick on which the id was last found to have passed to another entity, or -1. */
  readonly renewed: number[];
}

export function noteLives(lives: Lives, { entityIndex, entityComponents }: WorldContext, tick: number): void {
  const { dense, aliveCount, entityMask } = entityIndex;
  if (entityComponents.size !== aliveCount)
    throw new RangeError("This world shares its entity index with another. Give it one of its own.");
  for (let i = 0; i < aliveCount; i++) {
    const id = dense[i] & entityMask;
    const set = entityComponents.get(dense[i]);
    if (lives.sets[id] === set) continue;
    lives.renewed[id] = lives.sets[id] === undefined ? -1 : tick;
    lives.sets[id] = set;
  }
}

export function hasSameEntities(lives: Lives, index: EntityIndex, state: Snapshot): boolean {
  const { dense, aliveCount, entityMask } = index;
  if (aliveCount !== state[LIVING] || dense.length !== state[ISSUED]) return false;
  for (let i = 0; i < dense.length; i++) {
    if (dense[i] !== state[IDS + i]) return false;
    if (i < aliveCount && lives.renewed[dense[i] & entityMask] > state[TICK]) return false;
  }
  return true;
}

/** If an observer spawns or removes something meanwhile, this stops short, and must be called again. */
export function repopulate(world: World, layout: Layout, lives: Lives, state: Snapshot): void {
  const { entityIndex: index, entityComponents } = internalsOf(world);
  const ids = idsIn(state);
  const rows = new Set(ids.map((entity) => getId(index, entity)));
  if (!ids.every((_, i) => rows.has(i + 1))) throw new RangeError("This snapshot is damaged.");
  const wanted = new Set(ids.slice(0, state[LIVING]));
  const isStranger = (entity: number): boolean =>
    !wanted.has(entity) || lives.renewed[getId(index, entity)] > state[TICK];
  const strangers = new Set([...entityComponents.keys()].filter(isStranger));
  cutRelationsTo(world, strangers);
  for (const entity of strangers) {
    // Removing one moves another, whose place bitecs then loses if it has a version.
    index.sparse[getId(index, entity)] = index.sparse[entity];
    removeEntity(world, entity);
  }
  const survivors = index.dense.slice(0, index.aliveCount);
  if (survivors.some((entity) => !wanted.has(entity))) return;
  blankLaterRows(layout, index, ids);
  const missing = [...wanted].filter((entity) => !entityComponents.has(entity));
  arrange(index, [...survivors, ...missing, ...ids.slice(wanted.size)]);
  while (index.aliveCount < wanted.size) addEntity(world);
  if (index.aliveCount === wanted.size) arrange(index, ids);
  for (const entity of missing) {
    lives.sets[getId(index, entity)] = entityComponents.get(entity);
    lives.renewed[getId(index, entity)] = state[TICK];
  }
}

/** Gives the allocator these ids, in this order. */
function arrange(index: EntityIndex, ids: number[]): void {
  index.dense = ids;
  index.maxId = ids.length;
  notePlaces(index);
}

/** Ids and versions that had not yet been issued go back to what is in row 0, which no entity has. */
function blankLaterRows({ typed, plain }: Layout, index: EntityIndex, ids: readonly number[]): void {
  for (const { column } of typed) column.fill(column[0], ids.length + 1, index.dense.length + 1);
  if (plain.length === 0) return;
  const versions = new Map(ids.map((entity) => [getId(index, entity), getVersion(index, entity)]));
  const wrap = (1 << index.versionBits) - 1;
  for (const entity of index.dense) {
    const id = getId(index, entity);
    if (id > ids.length) for (const field of plain) field.column[id] = copyValue(field.column[0], field);
    const first = versions.get(id) ?? 0;
    for (let later = (getVersion(index, entity) - first) & wrap; later > 0; later--) {
      for (const { column } of plain) delete column[id | (((first + later) & wrap) << index.versionShift)];
    }
  }
}
