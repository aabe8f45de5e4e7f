// What is drawn over the scenery, in screen pixels: grades, outlines and handles.
import { pieceAt } from "hangtime/vehicles";
import type { Batch } from "../render/batch.ts";
import { CREAM } from "../render/colour.ts";
import { glow, line, type Point, ring } from "../render/shapes.ts";
import { drawGrip, drawPoint, drawTag } from "./badges.ts";
import { BAD, INK, PIECE_COLOURS } from "./colours.ts";
import { along } from "./course/kind.ts";
import { KINDS } from "./course/kinds.ts";
import { lineOf } from "./course/lines.ts";
import { isPiece, pieceOf } from "./course/parts.ts";
import { isCorner } from "./course/points.ts";
import type { Handle } from "./handles.ts";
import { type EditorState, onGround } from "./state.ts";
import { aimOf, toScreen, toWorld } from "./viewport.ts";

/** Points are drawn small if they have less than this much of the screen's width each (pixels). */
const CROWDED = 45;
/** A piece that is narrower than this has no outline (pixels). */
const LEAST_OUTLINED = 3;

export function drawOverlay(batch: Batch, editor: EditorState, handles: Handle[], hovered?: Handle): void {
  drawCorner(batch, editor);
  if (editor.stuckX !== undefined) {
    const foot = toScreen(editor.view, onGround(editor, editor.stuckX));
    glow(batch, foot, 60, BAD, 0.8);
    line(batch, foot, { x: foot.x, y: foot.y - 64 }, 2, BAD);
  }
  const isCrowded = editor.view.width / handles.length < CROWDED;
  for (const handle of handles) {
    const isSelected = handle.part === editor.selected && handle.grip === 0;
    const lift = isSelected || handle === hovered ? 2 : 0;
    if (handle.grip > 0) drawGrip(batch, handle, 5 + lift);
    else if (handle.part.kind === "point") drawPoint(batch, handle, (isCrowded && !lift ? 2.5 : 5) + lift);
    // A badge would hide a ring, and the flight through it.
    else if (handle.part.kind === "rings") drawPoint(batch, handle, 4 + lift, PIECE_COLOURS.rings);
    else drawTag(batch, handle, 11 + lift);
    const halo = handle.part.kind === "point" ? 12 : 17;
    if (isSelected) ring(batch, handle, halo, halo + 2, CREAM);
  }
}

/** Round the piece in hand, and round the one under the mouse or else all that have a handle. */
export function drawOutlines(
  batch: Batch,
  editor: EditorState,
  handles: Handle[],
  also?: Handle | "all",
): void {
  const { course, view, selected } = editor;
  for (const handle of handles) {
    const { part, grip } = handle;
    if (part.kind === "rider" || !isPiece(part) || !(part === selected || also === "all" || also === handle))
      continue;
    const colour = PIECE_COLOURS[part.kind];
    // The last grip of a piece that floats is at the end of an arrow, which is a wind's force or a ring's radius.
    const { outline, rangeOf, floats, grips } = KINDS[part.kind];
    if (floats && grip === grips.length - 1) drawArrow(batch, handles[handles.length - 1], handle, colour);
    const piece = pieceOf(course, part);
    const [left, right] = rangeOf(piece);
    if (grip > 0 || (right - left) * view.zoom < LEAST_OUTLINED) continue;
    const corners = outline(piece, lineOf(course, part.deck)).map((place) => toScreen(view, place));
    stroke(batch, corners, 2.5, colour);
  }
}

/** The cross at which keys or a pad put a piece, with a plumb line to the ground. */
export function drawAim(batch: Batch, editor: EditorState): void {
  const { view } = editor;
  const { x, y } = aimOf(view);
  line(batch, { x, y }, toScreen(view, onGround(editor, toWorld(view, { x, y }).x)), 1, CREAM, 0.6);
  stroke(
    batch,
    [
      { x: x - 11, y },
      { x: x + 11, y },
    ],
    2,
    CREAM,
  );
  stroke(
    batch,
    [
      { x, y: y - 11 },
      { x, y: y + 11 },
    ],
    2,
    CREAM,
  );
}

function drawArrow(batch: Batch, from: Point, to: Point, colour: number): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const past = (along: number, aside: number): Point => ({
    x: to.x + along * Math.cos(angle) - aside * Math.sin(angle),
    y: to.y + along * Math.sin(angle) + aside * Math.cos(angle),
  });
  stroke(batch, [from, to], 2.5, colour);
  stroke(batch, [past(10, -8), past(19, 0), past(10, 8)], 2.5, colour);
}

/** With a dark edge, so that it shows on snow and on sky. */
function stroke(batch: Batch, corners: readonly Point[], width: number, colour: number): void {
  for (let i = 1; i < corners.length; i++) line(batch, corners[i - 1], corners[i], width + 2.5, INK, 0.5);
  for (let i = 1; i < corners.length; i++) line(batch, corners[i - 1], corners[i], width, colour);
}

/** The two grades that meet at the point in hand, and the stretch that its rounding takes. */
function drawCorner(batch: Batch, { course, selected, view }: EditorState): void {
  if (selected?.kind !== "point") return;
  const at = ([x, y]: readonly number[]): Point => toScreen(view, { x, y });
  const floor = lineOf(course, selected.deck);
  const corner = floor.points[selected.index];
  for (const neighbour of [floor.points[selected.index - 1], floor.points[selected.index + 1]])
    if (neighbour) line(batch, at(corner), at(neighbour), 1.5, CREAM, 0.55);

  const piece = pieceAt(floor, corner[0]);
  if (!isCorner(course, selected) || floor.bend[piece] === 0) return;
  const curve = along(floor, [floor.edges[piece], floor.edges[piece + 1]]).map((place) =>
    toScreen(view, place),
  );
  stroke(batch, curve, 4, CREAM);
}
