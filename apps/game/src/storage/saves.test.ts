import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { bmx, RULES, recordReplay } from "hangtime/modes";
import { deleteDB, openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isBackup, writeBackup } from "./backup.ts";
import { LONGEST_OPEN } from "./database.ts";
import { bestRun, bestTicks, offerRun } from "./runs.ts";
import { openSaves } from "./saves.ts";

const contestOn = (finish) => ({
  view: {},
  setup: {
    course: {
      mode: "bmx",
      ground: [
        [0, 0],
        [9, 0],
      ],
      finish,
    },
  },
});
const [short, long] = [contestOn(200), contestOn(400)];
const runOn = ({ setup }, throttle) =>
  recordReplay({ mode: bmx, setup, inputs: [{ ticks: 9000, throttle }] });
const [fast, slow, other] = [runOn(short, 1), runOn(short, 0.5), runOn(long, 1)];

const newBrowser = () => vi.stubGlobal("indexedDB", new IDBFactory());
beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

async function afterReload() {
  const { store } = await openSaves();
  return [short, long].map((contest) => bestRun(store, contest)?.result.ticks);
}

test("the best run is kept, and a slower, practice or unfinished one is not", async () => {
  const { store } = await openSaves();
  await offerRun(store, short, slow);
  await offerRun(store, short, { ...fast, practice: true });
  await offerRun(store, long, { ...other, result: { ...other.result, finished: false } });
  expect(await afterReload()).toEqual([slow.result.ticks, undefined]);
  await offerRun(store, short, fast);
  await offerRun(store, short, slow);
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("a player's choices share one record, but other stats do not", async () => {
  const { store } = await openSaves();
  const view = { choices: [{ field: "bike" }] };
  await offerRun(store, { view, setup: { ...short.setup, bike: "scout" } }, fast);
  expect(bestTicks(store, { view, setup: { bike: "sparrow", ...short.setup } })).toBe(fast.result.ticks);
  expect(bestTicks(store, { view, setup: { ...short.setup, stats: { pedal: 999 } } })).toBeUndefined();
});

test("two tabs each set a record: both are kept, and the better wins a clash", async () => {
  const [one, two] = [await openSaves(), await openSaves()];
  one.changeSettings({ muted: true });
  two.changeSettings({ volume: 0.2 });
  await Promise.all([
    offerRun(one.store, short, fast),
    offerRun(two.store, short, slow),
    offerRun(two.store, long, other),
  ]);
  expect(await afterReload()).toEqual([fast.result.ticks, other.result.ticks]);
  expect(bestTicks(two.store, short)).toBe(fast.result.ticks);
  expect((await openSaves()).settings).toMatchObject({ muted: true, volume: 0.2 });
});

test.each([
  ["rubbish", () => "rubbish"],
  [
    "a cut track",
    (entry) => ({
      ...entry,
      value: {
        ...entry.value,
        replay: { ...entry.value.replay, track: { ...entry.value.replay.track, packed: "AAAA" } },
      },
    }),
  ],
])("with %s for one ghost, the rest load and the next finish stores a new one", async (_name, spoil) => {
  const first = await openSaves();
  await offerRun(first.store, short, fast);
  const database = await openDB("hangtime");
  const [key] = await database.getAllKeys("saves");
  await database.put("saves", spoil(await database.get("saves", key)), key);
  await database.put("saves", { format: 1, value: "loud" }, "setting/volume");
  await offerRun(first.store, long, other);
  expect(await afterReload()).toEqual([undefined, other.result.ticks]);

  const second = await openSaves();
  expect(second.settings.volume).toBe(0.8);
  await offerRun(second.store, short, slow);
  expect(await afterReload()).toEqual([slow.result.ticks, other.result.ticks]);
});

test("with storage blocked the game plays from memory, says so, and can export", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("denied", "SecurityError");
  });
  const saves = await openSaves();
  await offerRun(saves.store, short, fast);
  expect([saves.trouble.name, bestTicks(saves.store, short)]).toEqual(["SecurityError", fast.result.ticks]);
  const backup = await writeBackup(saves.store);
  newBrowser();
  await (await openSaves()).restore(JSON.parse(backup));
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("records set after the browser has closed the connection are stored, with no notice", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const saves = await openSaves();
  transaction.mock.contexts[0].close();
  await Promise.all([offerRun(saves.store, short, fast), offerRun(saves.store, long, other)]);
  expect(saves.trouble).toBeUndefined();
  expect(await afterReload()).toEqual([fast.result.ticks, other.result.ticks]);
});

test("an open game does not hold up a tab that deletes the saves, and goes on storing", async () => {
  const saves = await openSaves();
  await deleteDB("hangtime");
  await offerRun(saves.store, short, fast);
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("if storage never answers, the game starts from memory and says so", async () => {
  vi.spyOn(indexedDB, "open").mockReturnValueOnce(new IDBOpenDBRequest());
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const opening = openSaves();
  vi.advanceTimersByTime(LONGEST_OPEN);
  vi.useRealTimers();
  const saves = await opening;
  expect(saves.trouble.name).toBe("TimeoutError");
  await offerRun(saves.store, short, fast);
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("with storage full the old data stays whole, and an export has the new", async () => {
  const saves = await openSaves();
  await offerRun(saves.store, short, slow);
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await offerRun(saves.store, short, fast);
  expect(saves.trouble.name).toBe("QuotaExceededError");
  expect(await afterReload()).toEqual([slow.result.ticks, undefined]);
  expect(await writeBackup(saves.store)).toContain(fast.result.hash);
});

test("an import brings everything, never costs a record, and counts what it cannot read", async () => {
  const source = await openSaves();
  source.changeSettings({ rebinds: { bmx: { pedal: { keys: ["KeyL"] } } } });
  await Promise.all([offerRun(source.store, short, slow), offerRun(source.store, long, other)]);
  const backup = JSON.parse(await writeBackup(source.store));
  expect(isBackup(JSON.stringify(backup, null, 2))).toBe(true);

  newBrowser();
  const target = await openSaves();
  await offerRun(target.store, short, fast);
  expect(await target.restore({ ...backup, entries: { ...backup.entries, "run/x/1": 7 } })).toEqual({
    imported: 3,
    unreadable: 1,
  });
  expect(await afterReload()).toEqual([fast.result.ticks, other.result.ticks]);
  expect(target.settings.rebinds).toEqual(source.settings.rebinds);
  await expect(target.restore({ ...backup, format: 2 })).rejects.toThrow(/^format: /);
});

test("a ghost from other rules is raced until there is a record under these, and is never overwritten", async () => {
  const { store } = await openSaves();
  await offerRun(store, short, { ...fast, rules: RULES - 1 });
  expect([bestTicks(store, short), bestRun(store, short).rules]).toEqual([undefined, RULES - 1]);
  await offerRun(store, short, slow);
  expect(bestRun(store, short).result).toEqual(slow.result);
  expect(await writeBackup(store)).toContain(fast.result.hash);
});
