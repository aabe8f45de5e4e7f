// The editor's state, and what can be done to it. Pointers, keys and buttons all come through here.
import type { BmxCourse } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import type { Point } from "../render/shapes.ts";
import { DRAFTS, type Draft, draftId, saveDraft, versionsOf } from "../storage/drafts.ts";
import type { Store } from "../storage/store.ts";
import { addPart, deletePart, type Placeable } from "./course/edits.ts";
import { footingFrom } from "./course/excerpt.ts";
import { type Field, fieldsOf } from "./course/fields.ts";
import { applyStep, changeBetween, type Step, stepBetween } from "./course/history.ts";
import { isPieceKind, KINDS } from "./course/kinds.ts";
import { deckNear, lineOf, onLine } from "./course/lines.ts";
import { refusalOf } from "./course/obstacles.ts";
import { type Edit, extentOf, type Part, placeOf } from "./course/parts.ts";
import { createForecasts, type Forecast, revised } from "./forecast/forecast.ts";
import { reveal, type Viewport } from "./viewport.ts";

/** What a tap puts down. The rider is the cursor, from which a test ride starts. */
export type Tool = Placeable | "rider";

export interface EditorState {
  readonly store: Store;
  /** As shown. In the middle of a drag it is ahead of `committed`. */
  course: BmxCourse;
  /** As saved, and as undo knows it. */
  committed: BmxCourse;
  run?: Draft["run"];
  /** The saved version. A course has none until it is first changed. */
  key?: string;
  /** The last attempt to store it failed. */
  isUnsaved: boolean;
  readonly undos: Step[];
  readonly redos: Step[];
  /** One for each rider, from the plainest. */
  forecasts: Forecast[];
  readonly view: Viewport;
  tool: Tool;
  selected?: Part;
  /** The field that was last chosen, which keys and triggers change on parts of that kind. */
  field?: { kind: Part["kind"]; label: string };
  riderX: number;
  /** Where the mouse is on the screen, while it is over the course and the keys have not taken over. */
  mouse?: Point;
  /** Where the last check got stuck, until the ground changes. */
  stuckX?: number;
  /** What an edit had to say, and for how much longer it is shown (s). */
  warning?: { text: string; seconds: number };
}

const WARNING_SECONDS = 4;
/** A point put this near a deck is the deck's, and one this near its line goes on the line (pixels). */
const DECK_REACH = 24;
const SNAP = 8;

export function createEditorState(
  store: Store,
  { course, run }: Omit<Draft, "at">,
  key?: string,
): EditorState {
  return {
    store,
    course,
    committed: course,
    run,
    key,
    isUnsaved: key !== undefined && store.hasUnsaved(DRAFTS),
    undos: [],
    redos: [],
    forecasts: createForecasts(course),
    view: { x: 0, y: 0, zoom: 1, width: 0, height: 0, panned: 0 },
    tool: "point",
    riderX: course.ground[0][0],
  };
}

export function onGround({ course }: EditorState, x: number): Point {
  return onLine(lineOf(course), x);
}

/** The fields of the part in hand, and the one of them that keys and triggers change. */
export function fieldsInHand({ course, selected, field }: EditorState): { all: Field[]; chosen?: Field } {
  const all = selected ? fieldsOf(course, selected) : [];
  return {
    all,
    chosen: all.find(({ label }) => field?.kind === selected?.kind && label === field?.label) ?? all.at(-1),
  };
}

/** Shows an edit that may yet change, as in a drag. `commit` keeps it. */
export function preview(editor: EditorState, { course, part, warning }: Edit): void {
  // A held key goes on past the step that had something to say, so only a new edit clears it.
  if (warning) editor.warning = { text: warning, seconds: WARNING_SECONDS };
  else if (editor.course === editor.committed) editor.warning = undefined;
  const before = editor.course;
  const change = changeBetween(before, course);
  editor.course = course;
  editor.selected = part;
  moveRider(editor, editor.riderX);
  if (course.tune !== before.tune) editor.forecasts = createForecasts(course);
  else if (change) editor.forecasts = editor.forecasts.map((each) => revised(each, course, change.left));
  else return;
  editor.stuckX = undefined;
}

/** Makes all since the last call one step of undo, and saves it. */
export function commit(editor: EditorState): void {
  const { course, committed } = editor;
  if (course === committed) return;
  // Only the whole course can tell whether it is too crowded. A draft that already is must stay open to mending.
  const refusal = changeBetween(committed, course) && refusalOf(course);
  if (refusal && !refusalOf(committed)) {
    preview(editor, { course: committed, warning: refusal });
    return;
  }
  editor.undos.push(stepBetween(course, committed));
  editor.redos.length = 0;
  save(editor);
}

export function apply(editor: EditorState, edit: Edit): void {
  preview(editor, edit);
  commit(editor);
}

export function save(editor: EditorState): void {
  const { store, course, run } = editor;
  const { key, written } = saveDraft(store, { course, run }, editor.key);
  editor.committed = course;
  editor.key = key;
  void written.then(() => {
    if (editor.key === key) editor.isUnsaved = store.hasUnsaved(DRAFTS);
  });
}

/** If another tab has replaced the version in hand, takes up its work as one step of undo. */
export function followOtherTabs(editor: EditorState): void {
  const { store, key, course, committed } = editor;
  if (!key || course !== committed || store.get(DRAFTS, key)) return;
  const [newKey, draft] = versionsOf(store, draftId(key))[0] ?? [];
  // A draft that was deleted there stays on screen, and is saved afresh if it is changed.
  editor.key = newKey;
  if (!draft) return;
  editor.undos.push(stepBetween(draft.course, course));
  editor.redos.length = 0;
  preview(editor, { course: draft.course });
  editor.committed = draft.course;
  editor.run = draft.run;
}

/** A surface goes on the nearest line, which may be a deck. So does a point that is close to one. */
export function put(editor: EditorState, tool: Tool, at: Point): void {
  const { course, view } = editor;
  if (tool === "rider") moveRider(editor, at.x);
  else if (tool === "point") {
    const deck = deckNear(course, at, DECK_REACH / view.zoom);
    const snapped = onLine(lineOf(course, deck), at.x);
    apply(editor, addPart(course, tool, Math.abs(at.y - snapped.y) * view.zoom < SNAP ? snapped : at, deck));
  } else {
    const isSurface = isPieceKind(tool) && KINDS[tool].isSurface;
    apply(editor, addPart(course, tool, at, isSurface ? deckNear(course, at) : undefined));
  }
}

export function moveRider(editor: EditorState, x: number): void {
  const { course, committed } = editor;
  const [start, end] = extentOf(course);
  const wasAtStart = x === committed.ground[0][0];
  editor.riderX = wasAtStart ? start : footingFrom(course, clamp(x, start, course.finish ?? end));
}

export function removeSelected(editor: EditorState): void {
  if (editor.selected) apply(editor, deletePart(editor.course, editor.selected));
}

export function undo(editor: EditorState): void {
  stepHistory(editor, editor.undos, editor.redos);
}

export function redo(editor: EditorState): void {
  stepHistory(editor, editor.redos, editor.undos);
}

/** Picks out the part that changed, so that nothing is undone out of sight. */
function stepHistory(editor: EditorState, from: Step[], onto: Step[]): void {
  commit(editor);
  if (from.length === 0) return;
  const course = applyStep(editor.course, from, onto);
  const { part, left = 0, right = Infinity } = changeBetween(editor.course, course) ?? {};
  preview(editor, { course, part });
  if (part) reveal(editor.view, placeOf(course, part));
  else if (Number.isFinite(left + right)) reveal(editor.view, onGround(editor, (left + right) / 2));
  save(editor);
}
