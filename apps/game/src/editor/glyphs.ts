import type { PieceKind } from "./course/kinds.ts";

function oval(x: number, y: number, across: number, up: number): number[] {
  const angles = Array.from({ length: 15 }, (_, i) => (2 * Math.PI * i) / 14);
  return angles.flatMap((angle) => [x + across * Math.sin(angle), y + up * Math.cos(angle)]);
}

/** Each piece's sign, for its button and its badge alike: strokes of x, y, x, y… in a box of 24 by 24. */
// biome-ignore format: a line for each
export const GLYPHS: Record<PieceKind, readonly (readonly number[])[]> = {
  gaps: [[3, 8, 8, 8, 8, 19], [21, 8, 16, 8, 16, 19]],
  walls: [[3, 19, 21, 19], [9, 19, 9, 5, 15, 5, 15, 19], [9, 12, 15, 12]],
  decks: [[3, 8, 21, 8], [7, 8, 7, 19, 17, 8, 17, 19]],
  loops: [[3, 19, 21, 19], oval(12, 12, 7, 7)],
  mud: [[3, 12, 7, 9, 12, 12, 17, 9, 21, 12], [5, 17, 10, 17], [14, 17, 19, 17]],
  ice: [[12, 4, 12, 20], [5, 8, 19, 16], [5, 16, 19, 8]],
  pads: [[6, 6, 12, 12, 6, 18], [13, 6, 19, 12, 13, 18]],
  winds: [[3, 12, 20, 12], [16, 8, 20, 12, 16, 16], [5, 7, 11, 7], [5, 17, 11, 17]],
  rings: [oval(12, 12, 4.5, 8)],
};
