import { TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "./batch.ts";
import { fill, quad, triangle } from "./triangles.ts";

export interface Point {
  x: number;
  y: number;
}

/** Every corner must be in sight of the first, as in any convex shape. */
export function polygon(batch: Batch, corners: readonly Point[], colour: number, alpha = 1): void {
  const first = batch.vertexCount;
  for (const { x, y } of corners) vertex(batch, x, y, colour, alpha);
  fill(batch, first);
}

export function rectangle(
  batch: Batch,
  { x, y }: Point,
  width: number,
  height: number,
  colour: number,
  alpha = 1,
): void {
  polygon(
    batch,
    [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ],
    colour,
    alpha,
  );
}

/** A straight stroke with square ends, which may taper. */
export function line(
  batch: Batch,
  from: Point,
  to: Point,
  width: number,
  colour: number,
  alpha = 1,
  endWidth = width,
): void {
  const length = 2 * Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) || 1;
  const x = (from.y - to.y) / length;
  const y = (to.x - from.x) / length;
  quad(
    batch,
    vertex(batch, from.x + x * width, from.y + y * width, colour, alpha),
    vertex(batch, to.x + x * endWidth, to.y + y * endWidth, colour, alpha),
    vertex(batch, to.x - x * endWidth, to.y - y * endWidth, colour, alpha),
    vertex(batch, from.x - x * width, from.y - y * width, colour, alpha),
  );
}

/** An opaque stroke with round ends, which may taper. */
export function limb(
  batch: Batch,
  from: Point,
  to: Point,
  width: number,
  colour: number,
  endWidth = width,
): void {
  line(batch, from, to, width, colour, 1, endWidth);
  disc(batch, from, width / 2, colour, 1, 10);
  disc(batch, to, endWidth / 2, colour, 1, 10);
}

export function disc(
  batch: Batch,
  centre: Point,
  radius: number,
  colour: number,
  alpha = 1,
  sides = 20,
): void {
  ellipse(batch, centre, radius, radius, colour, alpha, alpha, sides);
}

/** Its alpha runs from `alpha` at the centre to `edgeAlpha` at the rim. */
export function ellipse(
  batch: Batch,
  { x, y }: Point,
  radiusX: number,
  radiusY: number,
  colour: number,
  alpha = 1,
  edgeAlpha = alpha,
  sides = 20,
): void {
  const centre = vertex(batch, x, y, colour, alpha);
  for (let i = 0; i < sides; i++) {
    const angle = (TAU * i) / sides;
    const corner = vertex(
      batch,
      x + radiusX * Math.cos(angle),
      y + radiusY * Math.sin(angle),
      colour,
      edgeAlpha,
    );
    triangle(batch, centre, corner, centre + 1 + ((i + 1) % sides));
  }
}

export function ring(
  batch: Batch,
  { x, y }: Point,
  inner: number,
  outer: number,
  colour: number,
  alpha = 1,
  outerAlpha = alpha,
  sides = 28,
): void {
  strip(batch, sides + 1, (i) => {
    const across = Math.cos((TAU * i) / sides);
    const up = Math.sin((TAU * i) / sides);
    vertex(batch, x + inner * across, y + inner * up, colour, alpha);
    vertex(batch, x + outer * across, y + outer * up, colour, outerAlpha);
  });
}

/** Light that falls away smoothly to nothing at `radius`. */
export function glow(batch: Batch, centre: Point, radius: number, colour: number, alpha: number): void {
  const steps = 8;
  const strength = (i: number): number => alpha * (1 - i / steps) ** 2.4;
  for (let i = 0; i < steps; i++) {
    ring(
      batch,
      centre,
      (radius * i) / steps,
      (radius * (i + 1)) / steps,
      colour,
      strength(i),
      strength(i + 1),
      32,
    );
  }
}

/** A sheet of quads. `addRung` adds the vertices across it at each step along it, the same number each time. */
export function strip(batch: Batch, rungs: number, addRung: (index: number) => void): void {
  for (let i = 0; i < rungs; i++) {
    const first = batch.vertexCount;
    addRung(i);
    const across = batch.vertexCount - first;
    for (let at = first; i > 0 && at < first + across - 1; at++)
      quad(batch, at - across, at, at + 1, at + 1 - across);
  }
}
