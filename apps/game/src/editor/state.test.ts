import fc from "fast-check";
import { bmx, LIMITS, readCourse, recordReplay } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { writeBackup } from "../storage/backup.ts";
import { browserForEachTest, newBrowser, openTab } from "../storage/browser.test-helper.ts";
import { authorsRun, betterRun, DRAFTS, listDrafts, versionsOf } from "../storage/drafts.ts";
import { addPart, deletePart, movePart, rename, setRoundness } from "./edits.ts";
import { handlesOf } from "./handles.ts";
import { handleKey } from "./keys.ts";
import {
  apply,
  commit,
  createEditorState,
  followOtherTabs,
  put,
  redo,
  removeSelected,
  undo,
} from "./state.ts";
import { zoomBy } from "./viewport.ts";

// biome-ignore format: the points read better on one line
const course = { mode: "bmx", ground: [[0, 0], [500, 0], [700, 60, 20], [1100, -80], [2000, -80]], checkpoints: [1200], finish: 1900 };
// biome-ignore format: as above
const cramped = { mode: "bmx", ground: [[0.1, 0], [0.2, 9], [0.21, 0, 0], [1e8, -1e8]], checkpoints: [0.1, 0.15], finish: 0.15 };

browserForEachTest();

const newTab = async () => (await openTab()).store;
const coursesOn = (store) => listDrafts(store).map(([, draft]) => draft.course);
const written = (store) => vi.waitFor(() => expect(store.hasUnsaved(DRAFTS)).toBe(false), { interval: 1 });

async function editorOn(start) {
  const editor = createEditorState(await newTab(), { course: start });
  Object.assign(editor.view, { width: 800, height: 600 });
  return editor;
}

const number = fc.oneof(
  fc.integer({ min: -3, max: 3 }),
  fc.double({ min: -300, max: 2500, noNaN: true }),
  fc.constantFrom(-1e9, 1e9, 500, 1200, 1900),
);
const anyEdit = fc.record({
  verb: fc.constantFrom("add", "move", "move", "remove", "round", "rename", "undo", "redo"),
  kind: fc.constantFrom("point", "point", "checkpoint", "finish"),
  pick: fc.nat(),
  at: fc.record({ x: number, y: number }),
});

function perform(editor, { verb, kind, pick, at }) {
  const now = editor.course;
  const count = {
    point: now.ground.length,
    checkpoint: now.checkpoints?.length,
    finish: Number("finish" in now),
  }[kind];
  const part = { kind, index: pick % count };
  if (verb === "add") put(editor, kind, at);
  if (verb === "rename") apply(editor, { course: rename(now, "é".repeat(pick % 300)) });
  if (verb === "undo") undo(editor);
  if (verb === "redo") redo(editor);
  if (!count) return;
  if (verb === "move") apply(editor, movePart(now, part, at));
  if (verb === "remove") apply(editor, deletePart(now, part));
  if (verb === "round") apply(editor, { course: setRoundness(now, part, (pick % 14) / 10 - 0.2) });
}

test("random edits keep a course valid, survive a reload, and can all be undone and redone", async () => {
  const edits = fc.array(anyEdit, { minLength: 10, maxLength: 40, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(course, cramped), edits, async (start, list) => {
    newBrowser();
    const editor = await editorOn(start);
    apply(editor, { course: rename(start, "Mine") });
    for (const edit of list) {
      perform(editor, edit);
      expect(readCourse(JSON.parse(JSON.stringify(editor.course))).course).toEqual(editor.course);
    }
    const [edited, steps] = [editor.course, editor.undos.length];
    await written(editor.store);
    expect(coursesOn(await newTab())).toEqual([edited]);
    for (let i = 0; i < steps; i++) undo(editor);
    expect(editor.course).toEqual(start);
    for (let i = 0; i < steps; i++) redo(editor);
    expect(editor.course).toEqual(edited);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test("a point stops at its neighbour, and a full course takes no more", () => {
  expect(movePart(course, { kind: "point", index: 2 }, { x: 5000, y: 70.4 }).course.ground[2]).toEqual([
    1099, 70, 20,
  ]);
  const full = { mode: "bmx", ground: Array.from({ length: LIMITS.objects }, (_, i) => [2 * i, 0]) };
  expect(addPart(full, "point", { x: 1, y: 0 }).course).toBe(full);
});

test.each([
  ["point", 1, { x: 9000, y: 60 }],
  ["point", 3, { x: 0, y: 60 }],
  ["checkpoint", 0, { x: 1199 }],
])(
  "a %s dragged up against its neighbour keeps a handle, and so does the neighbour",
  async (kind, index, to) => {
    const editor = await editorOn({ ...course, checkpoints: [300, 1200] });
    apply(editor, movePart(editor.course, { kind, index }, to));
    editor.selected = undefined;
    zoomBy(editor.view, Infinity);
    editor.view.x = kind === "point" ? 700 : 1200;
    expect(handlesOf(editor).filter(({ part }) => part.kind === kind)).toHaveLength(2);
  },
);

test("both ends of a sheer cliff have a handle", async () => {
  const editor = await editorOn({ mode: "bmx", ground: course.ground.toSpliced(2, 0, [500.01, 300]) });
  editor.view.x = 500;
  expect(handlesOf(editor).map(({ part }) => part.index)).toEqual(expect.arrayContaining([1, 2]));
});

test("no flag is moved, refused or removed without a word", () => {
  const outcome = ({ course: { checkpoints }, warning }) => [checkpoints, warning];
  const between = "A checkpoint goes between the start and the finish.";
  const first = { kind: "checkpoint", index: 0 };
  const early = { ...course, checkpoints: [100, 200] };
  expect(
    [
      addPart(course, "checkpoint", { x: 1950 }),
      addPart(course, "checkpoint", { x: -5 }),
      movePart(course, first, { x: 1950 }),
      movePart(course, first, { x: 1300.4 }),
      addPart(course, "finish", { x: 1000 }),
      deletePart(early, { kind: "point", index: 0 }),
      deletePart(course, first),
    ].map(outcome),
  ).toEqual([
    [[1200], between],
    [[1200], between],
    [[1899], between],
    [[1300], undefined],
    [undefined, "A checkpoint past the finish was removed."],
    [undefined, "2 checkpoints before the start were removed."],
    [undefined, undefined],
  ]);
});

test("two tabs that edit one draft at once keep a version each", async () => {
  const first = await editorOn(course);
  put(first, "checkpoint", { x: 100 });
  await written(first.store);
  const store = await newTab();
  const [[key, draft]] = listDrafts(store);
  const second = createEditorState(store, draft, key);
  put(first, "checkpoint", { x: 200 });
  put(second, "checkpoint", { x: 300 });
  await Promise.all([written(first.store), written(store)]);
  expect(
    versionsOf(await newTab())
      .map(([, draft]) => draft.course.checkpoints[1])
      .sort(),
  ).toEqual([200, 300]);
});

test("an editor takes up another tab's change to its draft, which can be undone, and they stay one version", async () => {
  const first = await editorOn(course);
  put(first, "finish", { x: 1500 });
  await written(first.store);
  const store = await newTab();
  const [[key, draft]] = listDrafts(store);
  const second = createEditorState(store, draft, key);
  store.watch(() => followOtherTabs(second));
  put(first, "finish", { x: 1600 });
  await vi.waitFor(() => expect(second.course.finish).toBe(1600));
  undo(second);
  await written(store);
  expect(versionsOf(await newTab())).toMatchObject([[second.key, { course: { finish: 1500 } }]]);
});

test("with storage full the stored draft stays whole, and the backup carries the new one", async () => {
  const editor = await editorOn(course);
  put(editor, "finish", { x: 1500 });
  await written(editor.store);
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  put(editor, "finish", { x: 1600 });
  await vi.waitFor(() => expect(editor.isUnsaved).toBe(true));
  expect(coursesOn(await newTab())).toMatchObject([{ finish: 1500 }]);

  const backup = JSON.parse(await writeBackup(editor.store));
  vi.restoreAllMocks();
  newBrowser();
  await (await openTab()).restore(backup);
  expect(coursesOn(await newTab())).toContainEqual(editor.course);
});

test("the author's best whole run outlives a new name, but not a new shape", () => {
  const ride = (throttle, extra) =>
    recordReplay({ mode: bmx, setup: { course, ...extra }, inputs: [{ ticks: 9000, throttle }] });
  const [slow, fast] = [ride(0.1), ride(0.2)];
  const run = [slow, fast, slow, ride(1, { start: { x: 1800 } })].reduce(
    (best, each) => betterRun({ course, run: best }, each),
    undefined,
  );
  expect(authorsRun({ course: rename(course, "New"), run }).result).toEqual(fast.result);
  expect(authorsRun({ course: { ...course, finish: 1800 }, run })).toBeUndefined();
});

test.each([
  ["AZERTY", { key: "z", code: "KeyW" }, true],
  ["AZERTY's W", { key: "w", code: "KeyZ" }, false],
  ["Russian", { key: "я", code: "KeyZ" }, true],
])("Ctrl+Z follows the letter: %s", async (_, stroke, undoes) => {
  const editor = await editorOn(course);
  editor.selected = { kind: "point", index: 2 };
  removeSelected(editor);
  expect(handleKey(editor, { ...stroke, ctrlKey: true })).toBe(undoes);
  expect(editor.course.ground).toHaveLength(undoes ? 5 : 4);
});

test("keys alone pick, move, round, add and flag, and a held arrow is one step of undo", async () => {
  const editor = await editorOn(course);
  for (const key of ["n", "n", "n", "b", "ArrowUp", "ArrowUp", "ArrowUp"]) handleKey(editor, { key });
  commit(editor);
  expect(editor.undos).toHaveLength(1);
  for (const key of ["s", "a", "c", "n", "f"]) handleKey(editor, { key });
  expect(editor.course).toMatchObject({ checkpoints: [600], finish: 700 });
  expect(editor.course.ground.slice(1, 3)).toEqual([
    [500, 24, 90.3],
    [600, 42],
  ]);
});
