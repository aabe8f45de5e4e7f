// What is drawn over the scenery, in screen pixels: grades, outlines and handles.
import { pieceAt } from "hangtime/vehicles";
import type { Batch } from "../render/batch.ts";
import { CREAM, GOOD, PLAYER } from "../render/colour.ts";
import { disc, glow, line, type Point, polygon, rectangle, ring } from "../render/shapes.ts";
import { BAD, INK, PIECE_COLOURS } from "./colours.ts";
import { along } from "./course/kind.ts";
import { isPieceKind, KINDS } from "./course/kinds.ts";
import { lineOf } from "./course/lines.ts";
import { isPiece, pieceOf } from "./course/parts.ts";
import { isCorner } from "./course/points.ts";
import { GLYPHS } from "./glyphs.ts";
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
    // The last grip of a piece that floats is joined to it, as a wind's arrow or a ring's radius.
    const { outline, rangeOf, floats, grips } = KINDS[part.kind];
    if (floats && grip === grips.length - 1)
      stroke(batch, [handles[handles.length - 1], handle], 2.5, colour);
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

function drawPoint(batch: Batch, at: Point, radius: number): void {
  const sides = radius < 4 ? 8 : 16;
  disc(batch, at, radius * 1.4, INK, 0.85, sides);
  disc(batch, at, radius, CREAM, 1, sides);
}

function drawGrip(batch: Batch, { x, y, part: { kind } }: Handle, half: number): void {
  const square = (size: number, colour: number): void =>
    rectangle(batch, { x: x - size, y: y - size }, 2 * size, 2 * size, colour);
  square(half + 2, INK);
  square(half, isPieceKind(kind) ? PIECE_COLOURS[kind] : CREAM);
}

/** A badge, on a stalk if it hangs under its part. */
function drawTag(batch: Batch, { x, y, drop, part: { kind } }: Handle, radius: number): void {
  const plain = kind === "rider" ? PLAYER : kind === "checkpoint" ? GOOD : CREAM;
  const colour = isPieceKind(kind) ? PIECE_COLOURS[kind] : plain;
  const shape = (...corners: [number, number][]): void =>
    polygon(
      batch,
      corners.map(([across, down]) => ({ x: x + across, y: y + down })),
      INK,
    );
  if (drop > 0) line(batch, { x, y }, { x, y: y - drop }, 1.5, colour, 0.8);
  disc(batch, { x, y }, radius + 1.5, INK, 0.7);
  disc(batch, { x, y }, radius, colour);
  if (isPieceKind(kind)) drawGlyph(batch, { x, y }, GLYPHS[kind], radius / 15);
  if (kind === "rider") shape([-3.5, -5.5], [6, 0], [-3.5, 5.5]);
  if (kind === "landmark") shape([-1, -6], [7, 5], [-7, 5]);
  if (kind === "checkpoint") {
    shape([-3, -6.5], [6, -2.5], [-3, 1.5]);
    rectangle(batch, { x: x - 4, y: y - 6.5 }, 1.8, 13, INK);
  }
  if (kind !== "finish") return;
  rectangle(batch, { x: x - 8, y: y - 6.25 }, 16, 12.5, INK);
  for (let column = 0; column < 4; column++)
    for (let row = column % 2; row < 3; row += 2)
      rectangle(batch, { x: x - 7 + 3.5 * column, y: y - 5.25 + 3.5 * row }, 3.5, 3.5, CREAM);
}

function drawGlyph(
  batch: Batch,
  { x, y }: Point,
  strokes: readonly (readonly number[])[],
  scale: number,
): void {
  for (const numbers of strokes) {
    const at = (i: number): Point => ({
      x: x + (numbers[i] - 12) * scale,
      y: y + (numbers[i + 1] - 12) * scale,
    });
    for (let i = 2; i < numbers.length; i += 2) line(batch, at(i - 2), at(i), 1.8, INK);
  }
}
