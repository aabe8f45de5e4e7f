import type { EventNotice, Notice } from "./notices.ts";

export interface Emitted<Event> {
  tick: number;
  event: Event;
}

/** The events that have been predicted, and neither confirmed nor cancelled. */
export interface Ledger<Event> {
  readonly notices: Notice<Event>[];
  readonly identify: (event: Event) => unknown;
  /** In order of tick. */
  pending: Omit<EventNotice<Event>, "type">[];
  nextId: number;
}

/**
 * `emitted` is now all that has happened from tick `first` on. An event that had been predicted keeps its id, even
 * if it has moved to another tick.
 */
export function reviseEvents<Event>(
  ledger: Ledger<Event>,
  first: number,
  emitted: readonly Emitted<Event>[],
): void {
  const { notices, pending } = ledger;
  const old = new Set(pending.splice(pending.findLastIndex(({ tick }) => tick < first) + 1));
  const ids = new Map<Emitted<Event>, number>();
  const identity = ({ event }: Emitted<Event>): string => JSON.stringify(ledger.identify(event));
  for (const keyOf of [(each: Emitted<Event>): string => `${each.tick} ${identity(each)}`, identity]) {
    if (old.size === 0) break;
    const waiting = new Map<string, Ledger<Event>["pending"]>();
    for (const each of [...old].reverse()) {
      const key = keyOf(each);
      if (!waiting.get(key)?.push(each)) waiting.set(key, [each]);
    }
    for (const each of emitted) {
      const twin = ids.has(each) ? undefined : waiting.get(keyOf(each))?.pop();
      if (twin === undefined) continue;
      old.delete(twin);
      ids.set(each, twin.id);
    }
  }
  for (const each of old) notices.push({ type: "cancelled", ...each });
  for (const each of emitted) {
    const entry = { id: ids.get(each) ?? ledger.nextId++, ...each };
    pending.push(entry);
    if (!ids.has(each)) notices.push({ type: "predicted", ...entry });
  }
}

export function confirmEvents<Event>({ notices, pending }: Ledger<Event>, confirmed: number): void {
  const count = pending.findLastIndex(({ tick }) => tick <= confirmed) + 1;
  for (const each of pending.splice(0, count)) notices.push({ type: "confirmed", ...each });
}
