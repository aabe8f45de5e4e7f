import fc from "fast-check";
import { bmx, LIMITS, readCourse, recordReplay } from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { writeBackup } from "../storage/backup.ts";
import { browserForEachTest, newBrowser, openTab } from "../storage/browser.test-helper.ts";
import { authorsRun, betterRun, DRAFTS, listDrafts, versionsOf } from "../storage/drafts.ts";
import { addPart, deletePart, movePart, rename, setLandmark } from "./course/edits.ts";
import { fieldsOf } from "./course/fields.ts";
import { KINDS, PIECE_KINDS } from "./course/kinds.ts";
import { allParts, placeOf } from "./course/parts.ts";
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
// biome-ignore format: as above
const built = {
  ...course, tune: "air", gaps: [[720, 900]], walls: [[950.5, 60]], loops: [[1500, 90]], mud: [[100, 105]], winds: [[600, 1000, 2000, -2000]],
  rings: [[800, 140, 46]], decks: [{ points: [[1000, 60], [1300, 20, 30], [1700, 40]], pads: [[1100, 1200]], ice: [[1200, 1700]] }],
};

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
  verb: fc.constantFrom(
    "add",
    "add",
    "move",
    "move",
    "nudge",
    "type",
    "remove",
    "rename",
    "landmark",
    "undo",
    "redo",
  ),
  kind: fc.constantFrom("point", "point", "checkpoint", "finish", ...PIECE_KINDS),
  pick: fc.nat().map((n) => Math.imul(n, 2654435761) >>> 0),
  at: fc.record({ x: number, y: number }),
});

/** An edit is checked before it is applied, so that the last check in `commit` cannot cover for it. */
function perform(editor, { verb, kind, pick, at }) {
  const now = editor.course;
  const one = (list) => list[(pick >>> 8) % list.length];
  const parts = allParts(now);
  const part = parts[pick % parts.length];
  const grip = one([...(KINDS[part.kind]?.grips.keys() ?? [0])]);
  const place = placeOf(now, part, grip);
  const deck =
    kind === "point" || KINDS[kind]?.isSurface ? one([undefined, ...(now.decks ?? []).keys()]) : undefined;
  if (verb === "undo" || verb === "redo") return { undo, redo }[verb](editor);
  const edit = {
    add: () => addPart(now, kind, at, deck),
    move: () => movePart(now, part, at, grip),
    nudge: () => movePart(now, part, { x: place.x + (at.x % 300), y: place.y - (at.y % 300) }, grip),
    type: () => one(fieldsOf(now, part)).set(pick % 2 ? at.x : (pick % 14) / 10 - 0.2),
    remove: () => deletePart(now, part),
    rename: () => ({ course: rename(now, "é".repeat(pick % 300)) }),
    landmark: () => ({ course: setLandmark(now, one([undefined, "arch"]), at.x) }),
  }[verb]();
  expect(readCourse(JSON.parse(JSON.stringify(edit.course))).course).toEqual(edit.course);
  const expected =
    parts.length +
    ({ add: 1, remove: part.kind === "decks" ? -1 - now.decks[part.index].points.length : -1 }[verb] ?? 0);
  const isReplaced = verb === "landmark" || (verb === "add" && kind === "finish");
  if (!isReplaced && (allParts(edit.course).length < expected || (verb === "remove" && edit.course === now)))
    expect(edit.warning).toBeDefined();
  apply(editor, edit);
}

test("random edits keep a course valid, lose nothing unsaid, survive a reload, and undo and redo exactly", async () => {
  const edits = fc.array(anyEdit, { minLength: 10, maxLength: 50, size: "max" });
  const property = fc.asyncProperty(
    fc.constantFrom(course, cramped, built, built),
    edits,
    async (start, list) => {
      newBrowser();
      const editor = await editorOn(start);
      apply(editor, { course: rename(start, "Mine") });
      const history = [start, editor.course];
      for (const edit of list) {
        perform(editor, edit);
        history[editor.undos.length] = editor.course;
      }
      const steps = editor.undos.length;
      await written(editor.store);
      expect(coursesOn(await newTab())).toEqual([editor.course]);
      for (let i = steps - 1; i >= 0; i--) {
        undo(editor);
        expect(editor.course).toStrictEqual(history[i]);
      }
      for (let i = 1; i <= steps; i++) {
        redo(editor);
        expect(editor.course).toStrictEqual(history[i]);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test("a heap that only the whole course shows is refused, in words", async () => {
  const editor = await editorOn({
    ...course,
    rings: Array.from({ length: LIMITS.crowding }, () => [300, 90, 46]),
  });
  put(editor, "rings", { x: 300, y: 90 });
  expect(editor.course.rings).toHaveLength(LIMITS.crowding);
  expect(editor.warning.text).toMatch(/^Too crowded/);
  expect(editor.undos).toEqual([]);
});

test("a tap puts a surface or a point on the deck that it is near, and otherwise on the ground", async () => {
  const editor = await editorOn({
    ...course,
    decks: [
      {
        points: [
          [1000, 200],
          [1800, 200],
        ],
      },
    ],
  });
  for (const y of [180, -60]) for (const tool of ["mud", "point"]) put(editor, tool, { x: 1500, y });
  expect(editor.course).toMatchObject({ mud: [[1380, 1620]], decks: [{ mud: [[1380, 1620]] }] });
  expect([editor.course.decks[0].points[1], editor.course.ground[4]]).toEqual([
    [1500, 180],
    [1500, -60],
  ]);
});

test.each(PIECE_KINDS.map((kind, i) => [kind, String(i + 1)]))(
  "keys alone add, move, resize, pick and delete %s",
  async (kind, digit) => {
    const editor = await editorOn(course);
    editor.view.x = 1550;
    const press = (...keys) => keys.map((key) => handleKey(editor, { key }) && commit(editor));
    const values = () => fieldsOf(editor.course, { kind, index: 0 }).map(({ value }) => value);
    press(digit);
    const before = values();
    press("ArrowRight", "r", "m", "r");
    expect(values()[0]).toBe(before[0] + 18);
    expect(values().at(-1)).toBeGreaterThan(before.at(-1));
    expect(handlesOf(editor).filter(({ part }) => part.kind === kind)).toHaveLength(KINDS[kind].grips.length);
    press("b", "n", "Delete");
    expect(editor.course).toStrictEqual(course);
    undo(editor);
    expect(editor.selected).toEqual({ kind, index: 0 });
  },
);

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
