import type { Simulation } from "../simulation.ts";
import type { Place } from "./fields.ts";
import { internalsOf } from "./internals.ts";
import { layoutOf } from "./layout.ts";
import { BITS_PER_WORD } from "./memberships.ts";
import {
  columnsAt,
  IDS,
  ISSUED,
  idsIn,
  isSnapshotOf,
  LIVING,
  plainRows,
  type Snapshot,
  TAIL_LENGTH,
  TICK,
  tailAt,
} from "./sections.ts";
import { readValue } from "./values.ts";

/** Where two snapshots differ. `field` is empty if it is a matter of having the component at all. */
export interface Difference extends Place {
  entity?: number;
  ours: unknown;
  theirs: unknown;
}

/** The first difference between two snapshots of simulations that were defined like this one. */
export function findDifference(
  simulation: Simulation,
  ours: Snapshot,
  theirs: Snapshot,
): Difference | undefined {
  const layout = layoutOf(simulation);
  const index = internalsOf(simulation.world).entityIndex;
  const states = [ours, theirs];
  function found(place: Place, entity: number | undefined, read: (state: Snapshot) => unknown): Difference {
    return { component: place.component, field: place.field, entity, ours: read(ours), theirs: read(theirs) };
  }
  const whole = (field: string): Place => ({ component: "world", field });

  if (!states.every((state) => isSnapshotOf(layout, state)))
    return found(whole("layout"), undefined, (state) => state.length);
  const at = ours.findIndex((value, i) => !Object.is(value, theirs[i]) && i !== TAIL_LENGTH);
  if (at < 0) return undefined;
  const issued = ours[ISSUED];
  const ids = idsIn(ours);
  const number = (state: Snapshot): number => state[at];
  if (at === TICK) return found(whole("tick"), undefined, number);

  if (at < IDS + issued) {
    const [mine, yours] = states.map((state) => new Set(idsIn(state).slice(0, state[LIVING])));
    const odd = [...mine, ...yours].find((entity) => mine.has(entity) !== yours.has(entity));
    if (odd === undefined) return found(whole("ids"), undefined, idsIn);
    return found(whole("exists"), odd, (state) => (state === ours) === mine.has(odd));
  }

  if (at < columnsAt(layout, issued)) {
    const { names, words } = layout.memberships;
    const offset = at - (IDS + issued);
    const bit = 31 - Math.clz32(ours[at] ^ theirs[at]);
    const place = { component: names[(offset % words) * BITS_PER_WORD + bit], field: "" };
    return found(place, ids[Math.floor(offset / words)], (state) => ((state[at] >> bit) & 1) === 1);
  }

  const { typed } = layout;
  let offset = at - columnsAt(layout, issued);
  if (offset < issued * typed.length) {
    const entity = ids.find((each) => (each & index.entityMask) === 1 + Math.floor(offset / typed.length));
    return found(typed[offset % typed.length], entity, number);
  }

  offset -= issued * typed.length;
  for (const { name, block } of layout.blocks) {
    if (offset < block.length) return found({ component: name, field: String(offset) }, undefined, number);
    offset -= block.length;
  }

  const cursor = { numbers: ours, at: tailAt(layout, issued) };
  for (const place of [...layout.plain, ...layout.relations]) {
    for (const entity of "column" in place ? plainRows(index, ids) : ids.slice(0, ours[LIVING])) {
      const start = cursor.at;
      readValue(cursor);
      if (cursor.at > at) return found(place, entity, (numbers) => readValue({ numbers, at: start }));
    }
  }
  return undefined;
}
