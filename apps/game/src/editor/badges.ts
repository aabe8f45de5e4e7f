// How each kind of handle looks.
import type { Batch } from "../render/batch.ts";
import { CREAM, GOOD, PLAYER } from "../render/colour.ts";
import { disc, line, type Point, polygon, rectangle } from "../render/shapes.ts";
import { INK, PIECE_COLOURS } from "./colours.ts";
import { isPieceKind } from "./course/kinds.ts";
import { GLYPHS } from "./glyphs.ts";
import type { Handle } from "./handles.ts";

export function drawPoint(batch: Batch, at: Point, radius: number, colour = CREAM): void {
  const sides = radius < 4 ? 8 : 16;
  disc(batch, at, radius * 1.4, INK, 0.85, sides);
  disc(batch, at, radius, colour, 1, sides);
}

export function drawGrip(batch: Batch, { x, y, part: { kind } }: Handle, half: number): void {
  const square = (size: number, colour: number): void =>
    rectangle(batch, { x: x - size, y: y - size }, 2 * size, 2 * size, colour);
  square(half + 2, INK);
  square(half, isPieceKind(kind) ? PIECE_COLOURS[kind] : CREAM);
}

/** A badge, on a stalk if it hangs under its part. */
export function drawTag(batch: Batch, { x, y, drop, part: { kind } }: Handle, radius: number): void {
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
