import { deleteDB } from "idb";
import { expect, test, vi } from "vitest";
import { writeBackup } from "./backup.ts";
import {
  backupOf,
  browserForEachTest,
  flat,
  newBrowser,
  offer,
  openTab,
  reloaded,
  ride,
} from "./browser.test-helper.ts";
import { LONGEST_OPEN } from "./database.ts";
import { listDrafts, saveDraft } from "./drafts.ts";
import { awardMedal, bestRun, bestTicks, listRuns, medalOf, removeRun } from "./runs.ts";

browserForEachTest();

const [short, long] = [flat(200), flat(400)];
const [fast, slow, other] = [ride(short), ride(short, 0.5), ride(long)];

async function afterReload() {
  const { store } = await reloaded();
  return [short, long].map((spec) => bestRun(store, spec)?.result.ticks);
}

const refuse = (name) => () => {
  throw new DOMException("refused", name);
};

test("with storage blocked the game plays from memory, says so, and can export", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(refuse("SecurityError"));
  const saves = await openTab();
  await offer(saves.store, fast);
  expect([saves.trouble.name, bestTicks(saves.store, short)]).toEqual(["SecurityError", fast.result.ticks]);
  const backup = await backupOf(saves);
  newBrowser();
  await (await openTab()).restore(backup);
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("records set after the browser has closed the connection are stored, with no notice", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const saves = await openTab();
  transaction.mock.contexts[0].close();
  await Promise.all([offer(saves.store, fast), offer(saves.store, other)]);
  expect(saves.trouble).toBeUndefined();
  expect(await afterReload()).toEqual([fast.result.ticks, other.result.ticks]);
});

test("an open game does not hold up a tab that deletes the saves, and goes on storing", async () => {
  const saves = await openTab();
  await deleteDB("hangtime");
  await offer(saves.store, fast);
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("if storage never answers, the game starts from memory and says so", async () => {
  vi.spyOn(indexedDB, "open").mockReturnValueOnce(new IDBOpenDBRequest());
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const opening = openTab();
  vi.advanceTimersByTime(LONGEST_OPEN);
  vi.useRealTimers();
  const saves = await opening;
  expect(saves.trouble.name).toBe("TimeoutError");
  await offer(saves.store, fast);
  expect(await afterReload()).toEqual([fast.result.ticks, undefined]);
});

test("with storage full the old data stays whole, and an export has the new", async () => {
  const saves = await openTab();
  await offer(saves.store, slow);
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(refuse("QuotaExceededError"));
  await offer(saves.store, fast);
  expect(saves.trouble.name).toBe("QuotaExceededError");
  expect(await afterReload()).toEqual([slow.result.ticks, undefined]);
  expect(await writeBackup(saves.store)).toContain(fast.result.hash);

  full.mockRestore();
  await awardMedal(saves.store, short, fast.result.ticks);
  expect([bestTicks(saves.store, short), medalOf(saves.store, short)]).toEqual([fast.result.ticks, "gold"]);
});

test("a tab sees another's records, deletions, drafts and settings as they happen", async () => {
  const [one, two] = [await openTab(), await openTab()];
  const heard = vi.fn();
  two.store.watch(heard);
  await offer(one.store, fast);
  saveDraft(one.store, short.setup);
  one.changeSettings({ volume: 0.1 });
  const seen = () => [bestTicks(two.store, short), listDrafts(two.store).length, two.settings.volume];
  await vi.waitFor(() => expect(seen()).toEqual([fast.result.ticks, 1, 0.1]));
  expect(heard).toHaveBeenCalled();
  await removeRun(one.store, listRuns(one.store)[0].id);
  await vi.waitFor(() => expect(listRuns(two.store)).toEqual([]));
});

// HTML fires pagehide, and later pageshow, with `persisted` set, and lets the page run no task in between.
test("a page in the Back cache holds nothing open, and catches up when it comes back", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const listen = vi.spyOn(BroadcastChannel.prototype, "addEventListener");
  const cached = await openTab();
  const [[database], [channel]] = [transaction.mock.contexts, listen.mock.contexts];
  const active = await openTab();

  const lastWrite = offer(cached.store, other);
  cached.send("pagehide", true);
  await lastWrite;
  expect(() => database.transaction("saves")).toThrow(expect.objectContaining({ name: "InvalidStateError" }));
  expect(() => channel.postMessage([])).toThrow(/closed/);
  await vi.waitFor(() => expect(bestTicks(active.store, long)).toBe(other.result.ticks));

  await offer(active.store, slow);
  cached.send("pageshow", true);
  await vi.waitFor(() => expect(bestTicks(cached.store, short)).toBe(slow.result.ticks));
  await offer(active.store, fast);
  await vi.waitFor(() => expect(bestTicks(cached.store, short)).toBe(fast.result.ticks));
  expect(cached.trouble).toBeUndefined();
});
