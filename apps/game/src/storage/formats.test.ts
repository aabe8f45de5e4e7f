// Stored data must open whole in every later release. format-1.json was written once, and is never renewed.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { DRAFTS } from "./drafts.ts";
import backup from "./format-1.json";
import { bestRun } from "./runs.ts";
import { openSaves } from "./saves.ts";
import { SOLUTIONS } from "./solutions.ts";

const course = {
  mode: "bmx",
  ground: [
    [0, 0],
    [9, 0],
  ],
  finish: 5,
};

beforeEach(() => vi.stubGlobal("indexedDB", new IDBFactory()));

function expectWhole({ store, settings }) {
  const rebinds = { bmx: { pedal: { keys: ["KeyL"] } } };
  const choices = { hover: { bike: "scout", rivals: false } };
  expect(settings).toMatchObject({ muted: true, volume: 0.3, deadZone: 0.1, ghost: false, rebinds, choices });
  const { ticks } = bestRun(store, { view: {}, setup: { course } }).result;
  expect(store.list(SOLUTIONS)).toMatchObject([[expect.any(String), { ticks }]]);
  expect(store.get(DRAFTS, "1-2")).toMatchObject({ course, run: { commands: { length: ticks } } });
}

test("a database in format 1 opens whole", async () => {
  const database = await openDB("hangtime", 1, { upgrade: (fresh) => fresh.createObjectStore("saves") });
  for (const [key, entry] of Object.entries(backup.entries)) await database.put("saves", entry, key);
  database.close();
  expectWhole(await openSaves([DRAFTS]));
});

test("a backup in format 1 imports whole", async () => {
  const saves = await openSaves([DRAFTS]);
  expect(await saves.restore(backup)).toEqual({ imported: 9, unreadable: 0 });
  expectWhole(saves);
});
