// The editor's state, and what can be done to it. Pointers, keys and buttons all come through here.
import type { BmxCourse } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import type { Point } from "../render/shapes.ts";
import { DRAFTS, type Draft, draftId, saveDraft, versionsOf } from "../storage/drafts.ts";
import type { Store } from "../storage/store.ts";
import { addPart, deletePart, type Edit, extentOf, type Part, xOf } from "./edits.ts";
import { createForecast, type Forecast, reviseForecast } from "./forecast.ts";
import { applyStep, reshapedBetween, type Step, stepBetween } from "./history.ts";
import { reveal, type Viewport } from "./viewport.ts";

/** What a tap puts down. The rider is the cursor, from which a test ride starts. */
export type Tool = Part["kind"] | "rider";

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
  readonly forecast: Forecast;
  readonly view: Viewport;
  tool: Tool;
  selected?: Part;
  riderX: number;
  /** Where the mouse is on the screen, while it is over the course and the keys have not taken over. */
  mouse?: Point;
  /** Where the last check got stuck, until the ground changes. */
  stuckX?: number;
  /** What an edit had to say, and for how much longer it is shown (s). */
  warning?: { text: string; seconds: number };
}

const WARNING_SECONDS = 4;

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
    forecast: createForecast(course),
    view: { x: 0, y: 0, zoom: 1, width: 0, height: 0, panned: 0 },
    tool: "point",
    riderX: course.ground[0][0],
  };
}

export function onGround({ forecast }: EditorState, x: number): Point {
  return { x, y: forecast.run.ground.heightAt(x) };
}

export function placeOf(editor: EditorState, part: Part): Point {
  const x = xOf(editor.course, part);
  return part.kind === "point" ? { x, y: editor.course.ground[part.index][1] } : onGround(editor, x);
}

/** Shows an edit that may yet change, as in a drag. `commit` keeps it. */
export function preview(editor: EditorState, { course, part, warning }: Edit): void {
  // A held key goes on past the step that had something to say, so only a new edit clears it.
  if (warning) editor.warning = { text: warning, seconds: WARNING_SECONDS };
  else if (editor.course === editor.committed) editor.warning = undefined;
  const reshaped = reshapedBetween(editor.course, course);
  editor.course = course;
  editor.selected = part;
  moveRider(editor, editor.riderX);
  if (!reshaped) return;
  reviseForecast(editor.forecast, course, reshaped[0]);
  editor.stuckX = undefined;
}

/** Makes all since the last call one step of undo, and saves it. */
export function commit(editor: EditorState): void {
  if (editor.course === editor.committed) return;
  editor.undos.push(stepBetween(editor.course, editor.committed));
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

export function put(editor: EditorState, tool: Tool, at: Point): void {
  if (tool === "rider") moveRider(editor, at.x);
  else apply(editor, addPart(editor.course, tool, at));
}

export function moveRider(editor: EditorState, x: number): void {
  const [start, end] = extentOf(editor.course);
  const wasAtStart = x === editor.committed.ground[0][0];
  editor.riderX = wasAtStart ? start : clamp(x, start, editor.course.finish ?? end);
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

/** Picks out the point that changed, so that nothing is undone out of sight. */
function stepHistory(editor: EditorState, from: Step[], onto: Step[]): void {
  commit(editor);
  const step = from.at(-1);
  if (!step) return;
  const part: Part | undefined = step.added.length > 0 ? { kind: "point", index: step.at } : undefined;
  preview(editor, { course: applyStep(editor.course, from, onto), part });
  if (part) reveal(editor.view, placeOf(editor, part));
  save(editor);
}
