import { generatedCourse, readLink, rover, verifyReplay, writeLink } from "hangtime/modes";
import { expect, test } from "vitest";
import {
  backupOf,
  browserForEachTest,
  flat,
  newBrowser,
  openTab,
  reloaded,
  ride,
} from "./browser.test-helper.ts";
import { findOpened, keepOpened, listOpened, removeOpened } from "./opened.ts";

browserForEachTest();

const course = flat(200, { name: "A friend's" });
const file = ride(course);
const link = readLink(writeLink(ride(course, 0.5)));
const seed = generatedCourse(rover, 5);
const generated = { mode: rover, courseId: seed.id, setup: { course: seed.course } };

test("files, links and courses come back as they were, newest first, after a reload and from a backup", async () => {
  const first = await openTab();
  const ids = [file, link, course, generated].map((thing, at) => keepOpened(first.store, thing, at));
  expect(ids.join(" ")).toMatch(/^([0-9a-z]{10} ?){4}$/);
  const again = await reloaded();
  const backup = await backupOf(again);
  newBrowser();
  const elsewhere = await openTab();
  expect(await elsewhere.restore(backup)).toBe("Added 2 runs and 2 courses.");
  for (const { store } of [again, elsewhere]) {
    expect(listOpened(store).map(({ id }) => id)).toEqual(ids.toReversed());
    expect(ids.map((id) => findOpened(store, id))).toEqual([file, link, course, generated]);
  }
});

test("a thing that is opened again keeps its id and moves to the top, and any row can be deleted", async () => {
  const { store } = await openTab();
  const [linkId, courseId] = [keepOpened(store, link, 1), keepOpened(store, course, 2)];
  expect(keepOpened(store, findOpened(store, linkId), 3)).toBe(linkId);
  expect(listOpened(store)).toMatchObject([
    { id: linkId, name: "A friend's", ticks: link.result.ticks },
    { id: courseId },
  ]);
  await removeOpened(store, linkId);
  expect(listOpened((await reloaded()).store)).toMatchObject([{ id: courseId }]);
});

test("a false claim is still false when it is opened from the list", async () => {
  const { store } = await openTab();
  const id = keepOpened(store, { ...link, result: { ...link.result, finished: false } });
  expect(verifyReplay(findOpened(store, id)).departure).toBeDefined();
});
