// The editor's keys go by the letter on them, as shortcuts do everywhere else. A ride's go by their place.
import type { Point } from "../render/shapes.ts";
import { isCorner, movePart, type Part, roundness, setRoundness, xOf } from "./edits.ts";
import { type EditorState, onGround, placeOf, preview, put, redo, removeSelected, undo } from "./state.ts";
import { frameCourse, pan, reveal, spanOf, toWorld, zoomBy } from "./viewport.ts";

export type Keystroke = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** Controls, with spaces between them, and what they do. */
export type Help = readonly (readonly [controls: string, does: string])[];

export const KEY_HELP: Help = [
  ["T", "Ride from the cursor, and return"],
  ["Shift T", "Ride from the start"],
  ["N B", "Pick the next part, or the one before"],
  ["← ↑ ↓ →", "Move it (finely with Shift), or pan"],
  ["S R", "Sharper, rounder"],
  ["A C F", "Add a point, a checkpoint, the finish"],
  ["Delete", "Remove it"],
  ["Ctrl Z", "Undo (redo with Shift)"],
  ["+ − 0", "Zoom in, out, to fit"],
  ["Esc", "Let go, then the menu"],
];

/** How far an arrow moves a part or the view (pixels). With Shift a part moves by one unit. */
const NUDGE = 8;
const PAN = 60;
const ZOOM_STEP = 1.3;
const ROUNDNESS_STEP = 0.05;
/** How far past the last point a new one goes (units). */
const EXTENSION = 300;

/** A change that a held key repeats is only previewed, so that letting go makes it one step of undo. */
const COMMANDS: Record<string, (editor: EditorState, shift: boolean) => void> = {
  "ctrl+z": (editor, shift) => (shift ? redo(editor) : undo(editor)),
  "ctrl+y": redo,
  arrowleft: (editor, shift) => nudge(editor, -1, 0, shift),
  arrowright: (editor, shift) => nudge(editor, 1, 0, shift),
  arrowup: (editor, shift) => nudge(editor, 0, 1, shift),
  arrowdown: (editor, shift) => nudge(editor, 0, -1, shift),
  n: (editor) => pickNext(editor, 1),
  b: (editor) => pickNext(editor, -1),
  s: (editor) => round(editor, -1),
  r: (editor) => round(editor, 1),
  a: addPoint,
  c: (editor) => put(editor, "checkpoint", cursorOf(editor)),
  f: (editor) => put(editor, "finish", cursorOf(editor)),
  delete: removeSelected,
  backspace: removeSelected,
  "+": ({ view }) => zoomBy(view, ZOOM_STEP),
  "=": ({ view }) => zoomBy(view, ZOOM_STEP),
  "-": ({ view }) => zoomBy(view, 1 / ZOOM_STEP),
  "0": ({ view, course }) => frameCourse(view, course),
};

/** Such as `ctrl+z`. On a layout with no Latin letters, the key's place stands in for its letter. */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }: Keystroke): string {
  const name = /^[^\p{ASCII}]$/u.test(key) ? code.replace(/^(Key|Digit)/, "") : key;
  return `${altKey ? "alt+" : ""}${ctrlKey || metaKey ? "ctrl+" : ""}${name.toLowerCase()}`;
}

/** Whether the key only previews its change, which letting go should commit. */
export function isRepeatable(stroke: Keystroke): boolean {
  return /^(arrow\w+|r|s)$/.test(shortcutOf(stroke));
}

/** Returns whether the key means anything here. */
export function handleKey(editor: EditorState, stroke: Keystroke): boolean {
  const command = COMMANDS[shortcutOf(stroke)];
  command?.(editor, stroke.shiftKey);
  return command !== undefined;
}

/** The mouse, or else the part in hand, or else the rider. */
export function cursorOf(editor: EditorState): Point {
  if (editor.mouse) return toWorld(editor.view, editor.mouse);
  return editor.selected ? placeOf(editor, editor.selected) : onGround(editor, editor.riderX);
}

export function nudge(editor: EditorState, across: number, up: number, finely = false): void {
  const { view, selected } = editor;
  if (!selected) {
    pan(view, -across * PAN, up * PAN);
    return;
  }
  const step = finely ? 1 : Math.max(1, NUDGE / view.zoom);
  const { x, y } = placeOf(editor, selected);
  preview(editor, movePart(editor.course, selected, { x: x + across * step, y: y + up * step }));
  follow(editor);
}

/** Points and flags take their turns by x. With nothing in hand, it starts from the edge of the screen. */
export function pickNext(editor: EditorState, way: 1 | -1): void {
  const { course, selected, view } = editor;
  const all = (kind: Part["kind"], length = 0): Part[] =>
    Array.from({ length }, (_, index) => ({ kind, index }));
  const parts = [
    ...all("point", course.ground.length),
    ...all("checkpoint", course.checkpoints?.length),
    ...all("finish", Number(course.finish !== undefined)),
  ].sort((a, b) => xOf(course, a) - xOf(course, b));
  if (way < 0) parts.reverse();
  const edge = spanOf(view)[way > 0 ? 0 : 1];
  const next = selected
    ? parts[parts.findIndex(({ kind, index }) => kind === selected.kind && index === selected.index) + 1]
    : parts.find((part) => way * (xOf(course, part) - edge) >= 0);
  editor.selected = next ?? parts.at(-1);
  follow(editor);
}

export function round(editor: EditorState, steps: number): void {
  const change = steps * ROUNDNESS_STEP;
  const { course, selected: part } = editor;
  if (part && isCorner(course, part))
    preview(editor, { course: setRoundness(course, part, roundness(course, part.index) + change), part });
}

/** At the mouse, or else halfway from the cursor to the next point. */
export function addPoint(editor: EditorState): void {
  const cursor = cursorOf(editor);
  if (editor.mouse) {
    put(editor, "point", cursor);
    return;
  }
  const next = editor.course.ground.find(([x]) => x > cursor.x);
  put(editor, "point", onGround(editor, next ? (cursor.x + next[0]) / 2 : cursor.x + EXTENSION));
  follow(editor);
}

/** The keys have the cursor now, until the mouse next moves. */
function follow(editor: EditorState): void {
  editor.mouse = undefined;
  if (editor.selected) reveal(editor.view, placeOf(editor, editor.selected));
}
