import { bmx, generatedCourse, isStock, LIMITS } from "hangtime/modes";
import { expect, test } from "vitest";
import { browserForEachTest, flat, openTab, ride } from "../storage/browser.test-helper.ts";
import { draftId, saveDraft } from "../storage/drafts.ts";
import { copyOf, findDraft, versionReference } from "./opening.ts";

browserForEachTest();

const specOn = ({ id, course }) => ({ mode: bmx, courseId: id, setup: { course } });
const nameOfCopy = (store, spec) => copyOf(store, spec).draft.course.name;

test("an address opens its own draft, however it has changed, and never another", async () => {
  const { store } = await openTab();
  const { key: first } = saveDraft(store, flat(100).setup);
  saveDraft(store, flat(200).setup, first);
  const { key: fork } = saveDraft(store, flat(300).setup, first);
  const { key: latest } = saveDraft(store, flat(400).setup, fork);
  saveDraft(store, flat(500).setup);
  const finishAt = (reference) => findDraft(store, reference).draft.course.finish;
  expect([draftId(first), versionReference(first), versionReference(latest)].map(finishAt)).toEqual([
    400, 400, 400,
  ]);
  expect(findDraft(store, "new").key).toBeUndefined();
  expect(() => findDraft(store, "0123456789")).toThrow(/not saved in this browser/);
});

test("a copy of a built-in or generated course has a name of its own, so a ride of it reshaped is stock", async () => {
  const { store } = await openTab();
  const { course } = copyOf(store, specOn(bmx.courses[0])).draft;
  expect(course).toEqual({ ...bmx.courses[0].course, name: "First Air copy" });
  expect(isStock(ride({ mode: bmx, setup: { course: { ...course, checkpoints: [], finish: 300 } } }))).toBe(
    true,
  );
  saveDraft(store, { course });
  expect(nameOfCopy(store, specOn(bmx.courses[0]))).toBe("First Air copy 2");
  expect(nameOfCopy(store, specOn(generatedCourse(bmx, 7)))).toBe("Willow Banks copy");
});

test("every built-in and generated course opens whole, and an endless one says why it cannot", async () => {
  const { store } = await openTab();
  for (const entry of [...bmx.courses, generatedCourse(bmx, 7, "air")])
    expect(copyOf(store, specOn(entry)).draft.course).toEqual({
      ...entry.course,
      name: `${entry.course.name} copy`,
    });
  const endless = generatedCourse(bmx, 7, "endless");
  expect(() => copyOf(store, specOn(endless))).toThrow(/endless course cannot be edited/);
  expect(findDraft(store, "new").draft.course.tune).toBe("air");
  const { key } = saveDraft(store, flat(100).setup);
  expect(findDraft(store).draft.course.tune).toBeUndefined();
  expect(copyOf(store, flat(100, { world: "glacier" })).key).not.toBe(key);
});

test("a course that is already a draft opens that draft, and only a namesake is renamed", async () => {
  const { store } = await openTab();
  const name = "n".repeat(LIMITS.nameLength);
  const { key } = saveDraft(store, flat(100, { name }).setup);
  expect(copyOf(store, flat(100, { name, format: 1 })).key).toBe(key);
  expect(nameOfCopy(store, flat(101, { name }))).toBe(`${name.slice(5)} copy`);
  expect(nameOfCopy(store, flat(100, { name: "A friend's" }))).toBe("A friend's");
});
