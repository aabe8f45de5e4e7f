// The editor's keys go by the letter on them, as shortcuts do everywhere else. A ride's go by their place.
import type { Point } from "../render/shapes.ts";
import { addPart, movePart } from "./course/edits.ts";
import { isPieceKind, PIECE_KINDS } from "./course/kinds.ts";
import { endsOf, lineOf, onLine } from "./course/lines.ts";
import { allParts, isSamePart, placeOf } from "./course/parts.ts";
import {
  apply,
  type EditorState,
  fieldsInHand,
  onGround,
  preview,
  put,
  redo,
  removeSelected,
  type Tool,
  undo,
} from "./state.ts";
import { aimOf, frameCourse, pan, reveal, spanOf, toWorld, zoomBy } from "./viewport.ts";

export type Keystroke = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** Controls, with spaces between them, and what they do. */
export type Help = readonly (readonly [controls: string, does: string])[];

export const KEY_HELP: Help = [
  ["T", "Ride from the cursor, and return"],
  ["Shift T", "Ride from the start"],
  ["N B", "Pick the next part, or the one before"],
  ["← ↑ ↓ →", "Move it (finely with Shift), or pan"],
  ["S R", "Sharper or smaller, rounder or larger"],
  ["M", "Choose the number that S and R change"],
  ["E", "Type that number"],
  ["A C F", "Add a point, a checkpoint, the finish"],
  ["1–9", "Add a gap, wall, deck, loop, mud, ice, boost, wind or ring"],
  ["Delete", "Remove it"],
  ["Ctrl Z", "Undo (redo with Shift)"],
  ["+ − 0", "Zoom in, out, to fit"],
  ["Esc", "Let go, then the menu"],
];

/** How far an arrow moves a part or the view (pixels). With Shift a part moves by one unit. */
const NUDGE = 8;
const PAN = 60;
const ZOOM_STEP = 1.3;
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
  s: (editor) => adjust(editor, -1),
  r: (editor) => adjust(editor, 1),
  m: chooseNextField,
  a: (editor) => add(editor, "point"),
  c: (editor) => add(editor, "checkpoint"),
  f: (editor) => add(editor, "finish"),
  ...Object.fromEntries(PIECE_KINDS.map((kind, i) => [i + 1, (editor: EditorState) => add(editor, kind)])),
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
  return editor.selected ? placeOf(editor.course, editor.selected) : onGround(editor, editor.riderX);
}

export function nudge(editor: EditorState, across: number, up: number, finely = false): void {
  const { view, selected } = editor;
  if (!selected) {
    pan(view, -across * PAN, up * PAN);
    return;
  }
  const step = finely ? 1 : Math.max(1, NUDGE / view.zoom);
  const { x, y } = placeOf(editor.course, selected);
  preview(editor, movePart(editor.course, selected, { x: x + across * step, y: y + up * step }));
  follow(editor);
}

/** Parts take their turns by x. With nothing in hand, it starts from the edge of the screen. */
export function pickNext(editor: EditorState, way: 1 | -1): void {
  const { course, selected, view } = editor;
  const parts = allParts(course);
  if (way < 0) parts.reverse();
  const edge = spanOf(view)[way > 0 ? 0 : 1];
  const next = selected
    ? parts[parts.findIndex((part) => isSamePart(part, selected)) + 1]
    : parts.find((part) => way * (placeOf(course, part).x - edge) >= 0);
  editor.selected = next ?? parts.at(-1);
  follow(editor);
}

/** Changes the chosen number of the part in hand. */
export function adjust(editor: EditorState, steps: number): void {
  const { chosen } = fieldsInHand(editor);
  if (chosen) preview(editor, chosen.set(chosen.value + steps * chosen.step));
}

export function chooseNextField(editor: EditorState): void {
  const { all, chosen } = fieldsInHand(editor);
  if (!chosen || !editor.selected) return;
  editor.field = { kind: editor.selected.kind, label: all[(all.indexOf(chosen) + 1) % all.length].label };
}

/** With no pointer and nothing in hand, a piece goes at the cross in the middle of the screen. */
export function isAiming({ mouse, selected }: EditorState, tool: Tool): boolean {
  return !mouse && !selected && isPieceKind(tool);
}

export function add(editor: EditorState, tool: Tool): void {
  const { view, mouse } = editor;
  if (tool === "point" && !mouse) addNextPoint(editor);
  else put(editor, tool, isAiming(editor, tool) ? toWorld(view, aimOf(view)) : cursorOf(editor));
  if (!mouse) follow(editor);
}

/** Halfway from the cursor to the next point of the ground, or of the deck in hand. */
function addNextPoint(editor: EditorState): void {
  const { course, selected } = editor;
  const deck = selected?.kind === "decks" ? selected.index : selected?.deck;
  const line = lineOf(course, deck);
  const { x } = cursorOf(editor);
  const next = x < endsOf(line.points)[1] && line.points.find((point) => point[0] > x);
  apply(editor, addPart(course, "point", onLine(line, next ? (x + next[0]) / 2 : x + EXTENSION), deck));
}

/** The keys have the cursor now, until the mouse next moves. */
function follow(editor: EditorState): void {
  editor.mouse = undefined;
  if (editor.selected) reveal(editor.view, placeOf(editor.course, editor.selected));
}
