import { hover } from "hangtime/modes";
import { expect, test } from "vitest";
import {
  backupOf,
  browserForEachTest,
  newBrowser,
  openDeafTab,
  openTab,
  reloaded,
} from "./browser.test-helper.ts";
import { bestPlace, CUPS, cupRuns, keepCupRun, keepPlace } from "./trophies.ts";

browserForEachTest();

const spec = { mode: hover, setup: { course: hover.courses[0].course } };
const PREFIX = "hover/coral/easy/";
const [won, lost] = [
  [10, 20],
  [30, 20],
];
const keep = ({ store }, races, more) => keepCupRun(store, PREFIX, { id: "a", choices: {}, races, ...more });
const racesIn = ({ store }) =>
  cupRuns(store, PREFIX)
    .map(({ races }) => races)
    .sort();

test("two tabs keep the better place, at each difficulty by itself", async () => {
  const [one, two] = [await openDeafTab(), await openDeafTab()];
  await keepPlace(one.store, spec, "easy", 2);
  await keepPlace(two.store, spec, "easy", 4);
  await keepPlace(two.store, spec, "hard", 5);
  const { store } = await reloaded();
  const places = ["easy", "normal", "hard", undefined].map((each) => bestPlace(store, spec, each));
  expect(places).toEqual([2, undefined, 5, 2]);
});

test("two tabs that ride the same race of a cup lose neither, and leave no earlier step", async () => {
  await keep(await openTab(), [won]);
  const [one, two] = [await openDeafTab(), await openDeafTab()];
  await keep(one, [won, won]);
  await keep(two, [won, lost]);
  const tab = await reloaded();
  expect(racesIn(tab)).toEqual([
    [won, won],
    [won, lost],
  ]);
  expect(tab.store.list(CUPS)).toHaveLength(2);
});

test("backups merge in either order, and an old one neither undoes a race nor revives a cup given up", async () => {
  const first = await openTab();
  await keep(first, [won]);
  await keepPlace(first.store, spec, "easy", 1);
  const early = await backupOf(first);
  await keep(first, [won, lost]);
  const late = await backupOf(first);
  expect(await first.restore(early)).toBe("Nothing in it is new.");
  expect(racesIn(first)).toEqual([[won, lost]]);

  newBrowser();
  const second = await openTab();
  expect(await second.restore(early)).toBe("Added 1 race result and 1 cup.");
  expect(await second.restore(late)).toBe("Added 1 cup.");
  expect([racesIn(second), bestPlace(second.store, spec)]).toEqual([[[won, lost]], 1]);
  await keep(second, [won, lost], { isGivenUp: true });
  expect(await second.restore(late)).toBe("Nothing in it is new.");
  expect(racesIn(second)).toEqual([]);
});

test("a cup whose races have unlike fields is skipped, and costs no other", async () => {
  const entry = (races) => ({ format: 2, value: { id: String(races), at: 1, choices: {}, races } });
  const entries = { [`cup/${PREFIX}a`]: entry([won, [1]]), [`cup/${PREFIX}b`]: entry([lost]) };
  const tab = await openTab();
  expect(await tab.restore({ hangtime: "saves", format: 2, entries })).toBe(
    "Added 1 cup. 1 entry could not be read.",
  );
});
