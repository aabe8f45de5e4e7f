import { describe, expect, test } from "vitest";
import { isBackup } from "./backup.ts";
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
import { authorsRun, betterRun, listDrafts, saveDraft, versionsOf } from "./drafts.ts";
import { BACKUP } from "./released/contents.test-helper.ts";
import { bestTicks, listRuns } from "./runs.ts";

browserForEachTest();

const [short, long] = [flat(200), flat(400)];
const [fast, slow, other] = [ride(short), ride(short, 0.5), ride(long)];

test("an import never costs a record, and says what it added and what it could not read", async () => {
  const source = await openTab();
  await Promise.all([offer(source.store, slow), offer(source.store, other)]);
  const backup = await backupOf(source);
  newBrowser();
  const target = await openTab();
  await offer(target.store, fast);
  const withRubbish = (...keys) => ({
    ...backup,
    entries: { ...backup.entries, ...Object.fromEntries(keys.map((key) => [key, 7])) },
  });
  expect(await target.restore(withRubbish("run/x/1"))).toBe("Added 2 runs. 1 entry could not be read.");
  expect(await target.restore(withRubbish("a", "b"))).toBe(
    "Nothing in it is new. 2 entries could not be read.",
  );
  const { store } = await reloaded();
  expect([short, long].map((spec) => bestTicks(store, spec))).toEqual([
    fast.result.ticks,
    other.result.ticks,
  ]);
  expect(listRuns(store)).toHaveLength(3);
});

test.each([
  [{ format: 3, entries: {} }, /^format: .*later version/],
  [{ entries: {} }, /^format: expected 1 or 2/],
  [{ format: 2, entries: [] }, /^entries: /],
])("%j is refused with its cause", async (fields, cause) => {
  await expect((await openTab()).restore({ hangtime: "saves", ...fields })).rejects.toThrow(cause);
});

test("a backup with its keys sorted is known, and is the same backup", async () => {
  const sorting = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const sorted = JSON.parse(JSON.stringify(BACKUP, sorting));
  expect([sorted, {}, null, "saves", { hangtime: "1.0" }].map(isBackup)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  const tab = await openTab();
  await tab.restore(sorted);
  expect(listDrafts(tab.store).filter(([, draft]) => authorsRun(draft))).toHaveLength(2);
  expect(await tab.restore(BACKUP)).toBe("Nothing in it is new.");
});

describe("drafts", () => {
  const draft = (finish, name) => flat(finish, name && { name }).setup;
  const finishes = (list) => list.map(([, { course }]) => course.finish);
  const oldBackup = (...drafts) => ({
    hangtime: "saves",
    format: 1,
    entries: Object.fromEntries(
      drafts.map(([at, { course }]) => [`draft/${at}-0`, { format: 1, value: { at, course } }]),
    ),
  });

  test("a later backup brings a draft up to date, and an earlier one goes under it", async () => {
    const there = await openTab();
    const { key } = saveDraft(there.store, draft(100, "Mine"));
    const earlier = await backupOf(there);
    saveDraft(there.store, draft(200, "Renamed"), key);
    const later = await backupOf(there);
    for (const [backups, message] of [
      [[earlier, later], "Added 1 draft."],
      [[later, earlier], "Added 1 earlier version of a draft."],
    ]) {
      newBrowser();
      const here = await openTab();
      await here.restore(backups[0]);
      expect(await here.restore(backups[1])).toBe(message);
      expect([finishes(listDrafts(here.store)), finishes(versionsOf(here.store))]).toEqual([
        [200],
        [200, 100],
      ]);
    }
  });

  test("backups in format 1 have no ids, and a draft is known by its name, or else by its ground", async () => {
    const here = await openTab();
    // biome-ignore format: the points read better on one line
    const hill = { course: { mode: "bmx", ground: [[1, 5], [50, 9]], finish: 40 } };
    await here.restore(oldBackup([1, draft(100, "Mine")], [2, draft(110)]));
    await here.restore(
      oldBackup([3, draft(200, "Mine")], [4, draft(210)], [5, hill], [6, draft(300, "Other")]),
    );
    expect(finishes(listDrafts(here.store))).toEqual([300, 40, 210, 200]);
    expect(versionsOf(here.store)).toHaveLength(6);
  });

  test("two drafts of one name in one backup stay two", async () => {
    const here = await openTab();
    await here.restore(oldBackup([1, draft(100, "Twin")], [2, draft(200, "Twin")]));
    expect(finishes(listDrafts(here.store))).toEqual([200, 100]);
  });

  test("the same course in both keeps the better author's run, in one version", async () => {
    const { course } = short.setup;
    const there = await openTab();
    saveDraft(there.store, { course, run: betterRun({ course }, fast) });
    const backup = await backupOf(there);
    newBrowser();
    const here = await openTab();
    saveDraft(here.store, { course, run: betterRun({ course }, slow) });
    await here.restore(backup);
    expect(versionsOf(here.store).map(([, each]) => authorsRun(each).result)).toEqual([fast.result]);
  });
});
