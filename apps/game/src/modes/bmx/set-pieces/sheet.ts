import { type Ground, pieceAt } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../render/batch.ts";
import { type Point, strip, line as stroke } from "../../../render/shapes.ts";
import type { Palette } from "../palette.ts";

/** One frame's drawing of the set pieces. */
export interface Sheet {
  /** Under the riders, and over them. */
  back: Batch;
  front: Batch;
  ground: Ground;
  /** The x that are in view. */
  left: number;
  right: number;
  zoom: number;
  /** How much thicker than life thin things are drawn, so that a wide view never loses them. */
  bold: number;
  time: number;
  /** A point of the course as the batches take it, since a vertex has too few digits for the far end of a course. */
  at(x: number, y: number): Point;
}

/** Repeated details that would be closer than this are left out (pixels). */
const FINEST = 3;

/** The multiples of `spacing` within a span that are in view. */
export function every({ left, right, zoom }: Sheet, from: number, to: number, spacing: number): number[] {
  if (spacing * zoom < FINEST) return [];
  const first = Math.ceil(Math.max(from, left - spacing) / spacing);
  const last = Math.floor(Math.min(to, right + spacing) / spacing);
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => (first + i) * spacing);
}

/** A place across a band: how far above the line it is, its colour and its alpha. */
export type Stripe = readonly [up: number, colour: number, alpha?: number];

/** A band that follows a line over a span. It has a corner at the end of every piece, so lips stay sharp. */
export function band(
  sheet: Sheet,
  line: Ground,
  [from, to]: readonly number[],
  stripes: readonly Stripe[],
): void {
  const [start, end] = [Math.max(from, sheet.left), Math.min(to, sheet.right)];
  const edges = line.edges.subarray(pieceAt(line, start) + 1, pieceAt(line, end) + 1);
  const steps = every(sheet, start, end, Math.max(20, 8 / sheet.zoom)).filter(
    (x) => line.curvatureAt(x) !== 0,
  );
  const xs = [start, ...edges, ...steps, end].sort((a, b) => a - b);
  strip(sheet.back, xs.length, (i) => {
    const { x, y } = sheet.at(xs[i], line.heightAt(xs[i]));
    for (const [up, colour, alpha] of stripes) vertex(sheet.back, x, y + up, colour, alpha);
  });
}

/** Points about a line's x, by how far along and how far above the line they are. */
export function onLine(sheet: Sheet, line: Ground, x: number): (along: number, up: number) => Point {
  return (along, up) => sheet.at(x + along, line.heightAt(x + along) + up);
}

/** A post or a brace. It is dark with a lit side, since no one colour shows against both sky and ridges. */
export function beam({ back, bold }: Sheet, from: Point, to: Point, width: number, { built }: Palette): void {
  const lit = ({ x, y }: Point): Point => ({ x: x + 0.2 * width * bold, y });
  stroke(back, from, to, width * bold, built.shade);
  stroke(back, lit(from), lit(to), 0.5 * width * bold, built.body);
}
