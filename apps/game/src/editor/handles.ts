// What can be picked up, and where it is on the screen. Drawing and picking share this, so they always agree.
import type { BmxCourse } from "hangtime/modes";
import type { Point } from "../render/shapes.ts";
import { KINDS } from "./course/kinds.ts";
import { countBelow, pointsBefore, pointsOf, type Range } from "./course/lines.ts";
import { isPiece, isSamePart, type Part, piecesBetween, placeOf, singleParts } from "./course/parts.ts";
import { type EditorState, onGround } from "./state.ts";
import { spanOf, toScreen } from "./viewport.ts";

export interface Handle extends Point {
  part: Part | { kind: "rider" };
  /** 0 moves the part. The others are shown only on the piece in hand, and resize it. */
  grip: number;
  /** How far it hangs under its place (pixels). */
  drop: number;
}

/** Of parts closer together than this, only the first has a handle (pixels). */
const LEAST_GAP = 9;
/** Badges hang this far under the ground, clear of the points (pixels). */
const TAG_DROP = 34;
/** A badge that would cover another hangs lower by this much, once (pixels). */
const BADGE = 24;
/** The most badges of one kind that are shown at once. Beyond that they would hide the course. */
const MOST_BADGES = 20;

export function handlesOf(editor: EditorState): Handle[] {
  const { course, view, selected } = editor;
  const { checkpoints = [] } = course;
  const span = spanOf(view);
  const gap = LEAST_GAP / view.zoom;
  const pieces = piecesBetween(course, ...span, MOST_BADGES);
  const decks = pieces.filter(({ kind }) => kind === "decks").map(({ index }) => index);
  const parts = [undefined, ...decks].flatMap((deck) => pointsInView(course, deck, span, gap));
  for (
    let i = countBelow(checkpoints, span[0], Number);
    checkpoints[i] < span[1];
    i = countBelow(checkpoints, checkpoints[i] + 2 * gap, Number)
  )
    parts.push({ kind: "checkpoint", index: i });
  parts.push(...singleParts(course), ...pieces);

  const handles = [handleAt(editor, { kind: "rider" }, 0)];
  const badges = handles.slice();
  // The part in hand keeps its turn, so that no badge moves when it is picked.
  const isListed = parts.some((part) => isSamePart(part, selected));
  for (const part of selected && !isListed ? [...parts, selected] : parts) {
    const handle = handleAt(editor, selected && isSamePart(part, selected) ? selected : part, 0);
    if (part.kind !== "point") badges.push(clearOf(badges, handle));
    handles.push(handle);
  }
  const grips = selected && isPiece(selected) ? KINDS[selected.kind].grips.slice(1) : [];
  return [
    ...handles.filter(({ part }) => part !== selected),
    ...grips.map((_, i) => handleAt(editor, selected as Part, i + 1)),
    ...handles.filter(({ part }) => part === selected),
  ];
}

function pointsInView(
  course: BmxCourse,
  deck: number | undefined,
  [left, right]: Range,
  gap: number,
): Part[] {
  const points = pointsOf(course, deck);
  const parts: Part[] = [];
  for (let first = pointsBefore(points, left); points[first]?.[0] < right; ) {
    const next = Math.max(first + 1, pointsBefore(points, points[first][0] + gap));
    parts.push({ kind: "point", index: first, deck });
    // The two ends of a cliff share a column, and still have room for a handle each.
    if (Math.abs(points[next - 1][1] - points[first][1]) >= gap)
      parts.push({ kind: "point", index: next - 1, deck });
    first = next;
  }
  return parts;
}

function clearOf(badges: readonly Handle[], handle: Handle): Handle {
  const covers = ({ x, y }: Point): boolean => Math.hypot(x - handle.x, y - handle.y) < BADGE * 0.75;
  return badges.some(covers)
    ? Object.assign(handle, { y: handle.y + BADGE, drop: handle.drop + BADGE })
    : handle;
}

/** The nearest handle within `reach` pixels. */
export function handleNear(handles: readonly Handle[], { x, y }: Point, reach: number): Handle | undefined {
  const distances = handles.map((handle) => Math.hypot(handle.x - x, handle.y - y));
  const least = Math.min(...distances);
  return least <= reach ? handles[distances.lastIndexOf(least)] : undefined;
}

function handleAt(editor: EditorState, part: Handle["part"], grip: number): Handle {
  const isRider = part.kind === "rider";
  const { x, y } = toScreen(
    editor.view,
    isRider ? onGround(editor, editor.riderX) : placeOf(editor.course, part, grip),
  );
  const isOnIt =
    !isRider && (grip > 0 || part.kind === "point" || (isPiece(part) && KINDS[part.kind].floats));
  const drop = isOnIt ? 0 : TAG_DROP;
  return { part, grip, drop, x, y: y + drop };
}
