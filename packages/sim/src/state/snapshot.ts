import type { World } from "bitecs";
import type { Simulation } from "../simulation.ts";
import { noteLives } from "./entities.ts";
import { internalsOf } from "./internals.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { membershipWord } from "./memberships.ts";
import { tiesOf } from "./relations.ts";
import {
  IDS,
  ISSUED,
  LIVING,
  plainRows,
  SIGNATURE,
  type Snapshot,
  TAIL_LENGTH,
  TICK,
  tailAt,
} from "./sections.ts";
import { writeValue } from "./values.ts";

const NO_TAIL: readonly number[] = [];

/** Making a buffer costs more than filling one, so a `spare` snapshot is overwritten if it is of the right size. */
export function snapshot(simulation: Simulation, spare?: Snapshot): Snapshot {
  const layout = layoutOf(simulation);
  const { memberships, blocks } = layout;
  const internals = internalsOf(simulation.world);
  const index = internals.entityIndex;
  const { dense } = index;
  const issued = dense.length;
  noteLives(simulation.cache.lives, internals, simulation.tick);
  const tail = layout.plain.length + layout.relations.length > 0 ? tailOf(layout, simulation.world) : NO_TAIL;
  const length = tailAt(layout, issued) + tail.length;
  const state = spare?.length === length ? spare : new Float64Array(length);
  state[SIGNATURE] = layout.signature;
  state[TICK] = simulation.tick;
  state[LIVING] = index.aliveCount;
  state[ISSUED] = issued;
  state[TAIL_LENGTH] = tail.length;
  let at = IDS;
  for (let i = 0; i < issued; i++) state[at++] = dense[i];
  for (let i = 0; i < issued; i++) {
    for (let word = 0; word < memberships.words; word++)
      state[at++] = membershipWord(memberships, internals, dense[i], word);
  }
  // Removed entities too: bitecs hands their ids, and so their data, to the next spawn.
  copyRows(layout, issued, state, at);
  at += issued * layout.typed.length;
  for (const { block } of blocks) {
    state.set(block, at);
    at += block.length;
  }
  for (let i = 0; i < tail.length; i++) state[at++] = tail[i];
  return state;
}

function copyRows({ doubles, others }: Layout, issued: number, state: Snapshot, start: number): void {
  let at = start;
  for (let id = 1; id <= issued; id++) {
    for (let i = 0; i < doubles.length; i++) {
      const column = doubles[i];
      state[at + i] = id < column.length ? column[id] : 0;
    }
    at += doubles.length;
    for (let i = 0; i < others.length; i++) state[at++] = id < others[i].length ? others[i][id] : 0;
  }
}

function tailOf({ plain, relations }: Layout, world: World): number[] {
  const index = internalsOf(world).entityIndex;
  const rows = plainRows(index, index.dense);
  const tail: number[] = [];
  for (const field of plain) for (const row of rows) writeValue(tail, field.column[row], field);
  for (const place of relations) {
    for (const entity of index.dense.slice(0, index.aliveCount))
      writeValue(tail, tiesOf(world, entity, place.relation, place.component), place);
  }
  return tail;
}
