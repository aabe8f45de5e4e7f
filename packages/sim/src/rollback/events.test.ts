import { expect, test } from "vitest";
import { confirmEvents, reviseEvents } from "./events.ts";

function tell(identify, before, after) {
  const ledger = { notices: [], identify, pending: [], nextId: 1 };
  const emitted = (list) => list.map(([tick, type, speed]) => ({ tick, event: { type, speed } }));
  reviseEvents(ledger, 1, emitted(before));
  ledger.notices.length = 0;
  reviseEvents(ledger, 1, emitted(after));
  confirmEvents(ledger, 9);
  return ledger.notices.map(({ type, id, tick, event }) => `${type} ${id} ${tick} ${event.speed}`);
}

test("an event that changes is cancelled and told anew, unless identify says that it is the same", () => {
  const [before, after] = [[[3, "land", 10]], [[4, "land", 11]]];
  expect(tell((event) => event, before, after)).toEqual([
    "cancelled 1 3 10",
    "predicted 2 4 11",
    "confirmed 2 4 11",
  ]);
  expect(tell(({ type }) => type, before, after)).toEqual(["confirmed 1 4 11"]);
});

test("of two equal events, the one that no longer happens is cancelled", () => {
  const hops = [2, 7].map((tick) => [tick, "hop", 1]);
  expect(tell((event) => event, hops, hops.slice(1))).toEqual(["cancelled 1 2 1", "confirmed 2 7 1"]);
});
