import type { World } from "bitecs";
import { orderOf, type Simulation } from "../simulation.ts";
import { hasSameEntities, noteLives, repopulate } from "./entities.ts";
import { nameOf } from "./fields.ts";
import { internalsOf, notePlaces } from "./internals.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { setMemberships } from "./memberships.ts";
import { noteMovedIds, sortQueries } from "./query-order.ts";
import { setTies, type Ties } from "./relations.ts";
import {
  columnsAt,
  IDS,
  ISSUED,
  isSnapshotOf,
  LIVING,
  plainRows,
  type Snapshot,
  TAIL_LENGTH,
  TICK,
  tailAt,
} from "./sections.ts";
import { readValue } from "./values.ts";

/** Observers may answer a change with one of their own, which the next pass undoes. */
const MOST_PASSES = 16;
/** From this length, a block is copied faster through a view than number by number. */
const LONG_BLOCK = 64;

/** Puts a simulation in a snapshot's state. It may be a fresh one, if it was defined the same way. */
export function restore(simulation: Simulation, state: Snapshot): void {
  const { world, cache } = simulation;
  const internals = internalsOf(world);
  const index = internals.entityIndex;
  const layout = layoutOf(simulation);
  checkFit(layout, state);
  const order = orderOf(simulation);
  if (index.versioning) notePlaces(index);
  for (let pass = 0, isDone = false; !isDone; pass++) {
    if (pass === MOST_PASSES)
      throw new Error("An observer keeps undoing the restore. Do its work in a system.");
    noteLives(cache.lives, internals, pass === 0 ? Infinity : state[TICK]);
    if (hasSameEntities(cache.lives, index, state)) {
      // Values go first, so that an observer of an added component finds them.
      setNumbers(layout, state);
      const hasNewPairs = state[TAIL_LENGTH] > 0 && setTail(layout, world, state);
      isDone = !setComponents(layout, world, state) && !hasNewPairs;
    } else {
      repopulate(world, layout, cache.lives, state);
      noteMovedIds(order);
    }
  }
  simulation.tick = state[TICK];
  if (simulation.events.length > 0) simulation.events.length = 0;
  sortQueries(order);
  for (const context of layout.contexts) context.restored?.();
}

/** Refuses a snapshot that does not fit, before anything has changed. */
function checkFit(layout: Layout, state: Snapshot): void {
  if (!ArrayBuffer.isView(state))
    throw new TypeError(
      "A snapshot is a Float64Array. Make one of saved numbers or a buffer with new Float64Array(saved).",
    );
  if (state.length === 0) throw new RangeError("This snapshot is empty, since its buffer was transferred.");
  if (!isSnapshotOf(layout, state))
    throw new RangeError("This snapshot is of another simulation. Restore it into one defined the same way.");
  const issued = state[ISSUED];
  if (issued <= layout.lastSharedRow) return;
  const start = columnsAt(layout, issued);
  for (const [i, field] of layout.typed.entries()) {
    for (let id = Math.max(1, field.column.length); id <= issued; id++) {
      if (state[start + (id - 1) * layout.typed.length + i] !== 0)
        throw new RangeError(`${nameOf(field)} has no room for entity ${id}, which is in this snapshot.`);
    }
  }
}

function setNumbers(layout: Layout, state: Snapshot): void {
  const { doubles, others, blocks } = layout;
  const issued = state[ISSUED] | 0;
  let at = columnsAt(layout, issued) | 0;
  for (let id = 1; id <= issued; id++) {
    for (let i = 0; i < doubles.length; i++) doubles[i][id] = state[at++];
    for (let i = 0; i < others.length; i++) others[i][id] = state[at++];
  }
  for (const { block } of blocks) {
    if (block.length >= LONG_BLOCK) block.set(state.subarray(at, at + block.length));
    else for (let i = 0; i < block.length; i++) block[i] = state[at + i];
    at += block.length;
  }
}

/** Says whether a relation changed. */
function setTail(layout: Layout, world: World, state: Snapshot): boolean {
  const index = internalsOf(world).entityIndex;
  const cursor = { numbers: state, at: tailAt(layout, index.dense.length) };
  const rows = plainRows(index, index.dense);
  for (const { column } of layout.plain) {
    for (const row of rows) {
      const value = readValue(cursor);
      if (!Object.is(column[row], value)) column[row] = value;
    }
  }
  const living = index.dense.slice(0, index.aliveCount);
  let hasChanged = false;
  for (const { relation } of layout.relations) {
    for (const entity of living) {
      if (setTies(world, entity, relation, readValue(cursor) as Ties)) hasChanged = true;
    }
  }
  return hasChanged;
}

/** Says whether a component was added or removed. */
function setComponents({ memberships }: Layout, world: World, state: Snapshot): boolean {
  const living = state[LIVING];
  let at = IDS + (state[ISSUED] | 0);
  let hasChanged = false;
  for (let i = 0; i < living; i++) {
    for (let word = 0; word < memberships.words; word++) {
      if (setMemberships(memberships, world, state[IDS + i] | 0, word, state[at++])) hasChanged = true;
    }
  }
  return hasChanged;
}
