import type { Batch } from "../../../render/batch.ts";
import { vertex } from "../../../render/batch.ts";
import { mix } from "../../../render/colour.ts";
import { ellipse, glow, line, type Point, polygon, rectangle, strip } from "../../../render/shapes.ts";

/** x, y, x, y and so on. */
export type Path = readonly number[];

/** Scenery is hundreds of small shapes, so a pen takes them as bare numbers. y is up. */
export interface Pen {
  readonly batch: Batch;
  /** Every corner must be in sight of the first. */
  shape(colour: number, corners: Path, alpha?: number): void;
  box(colour: number, x: number, y: number, width: number, height: number, alpha?: number): void;
  stroke(colour: number, width: number, path: Path, alpha?: number): void;
  oval(colour: number, x: number, y: number, radiusX: number, radiusY?: number, alpha?: number): void;
  glow(colour: number, x: number, y: number, radius: number, alpha: number): void;
  /** Fills from a path straight down, or up, to `base`. */
  skyline(colour: number, base: number, path: Path): void;
  /** A round thing, lit from the right. Its profile is pairs of a height and a radius. */
  turned(shade: number, lit: number, x: number, profile: Path): void;
  /** A cross-braced girder between two points, which tapers from one breadth to another. */
  truss(colour: number, width: number, ends: Path, bays: number, breadth: number, endBreadth?: number): void;
  /** Scales and then moves all that `draw` adds. */
  at(x: number, y: number, scale: number, draw: () => void, scaleY?: number): void;
  /** Blends all that `draw` adds toward a colour: not at all at the height `clear`, and by `most` at `thick`. */
  misted(colour: number, clear: number, thick: number, most: number, draw: () => void): void;
  /** Multiplies the alpha of all that `draw` adds, by height. */
  faded(alphaAt: (y: number) => number, draw: () => void): void;
}

/** A path of `steps` strokes. `pointAt` is given the share of the way along, and the step. */
export function trace(steps: number, pointAt: (share: number, step: number) => number[]): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => pointAt(step / steps, step)).flat();
}

/** A rope between two points, which hangs by `sag` at its middle. */
export function hanging([x, y, toX, toY]: Path, sag: number, steps = 10): number[] {
  return trace(steps, (t) => [x + (toX - x) * t, y + (toY - y) * t - 4 * sag * t * (1 - t)]);
}

export function arc(x: number, y: number, radius: number, from = 0, to = 2 * Math.PI, steps = 24): number[] {
  return trace(steps, (t) => {
    const angle = from + (to - from) * t;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function pointsOf(path: Path): Point[] {
  return Array.from({ length: path.length / 2 }, (_, i) => ({ x: path[2 * i], y: path[2 * i + 1] }));
}

export function createPen(batch: Batch): Pen {
  /** `change` is given the place of each new vertex in the batch's arrays. */
  function amend(draw: () => void, change: (at: number) => void): void {
    const first = batch.vertexCount;
    draw();
    for (let i = first; i < batch.vertexCount; i++) change(3 * i);
  }

  const pen: Pen = {
    batch,
    shape: (colour, corners, alpha) => polygon(batch, pointsOf(corners), colour, alpha),
    box: (colour, x, y, width, height, alpha) => rectangle(batch, { x, y }, width, height, colour, alpha),
    oval: (colour, x, y, radiusX, radiusY = radiusX, alpha = 1) =>
      ellipse(batch, { x, y }, radiusX, radiusY, colour, alpha, alpha, Math.min(40, 7 + Math.ceil(radiusX))),
    glow: (colour, x, y, radius, alpha) => glow(batch, { x, y }, radius, colour, alpha),
    stroke(colour, width, path, alpha): void {
      const points = pointsOf(path);
      for (let i = 1; i < points.length; i++) line(batch, points[i - 1], points[i], width, colour, alpha);
    },
    skyline: (colour, base, path) =>
      strip(batch, path.length / 2, (i) => {
        for (const y of [path[2 * i + 1], base]) vertex(batch, path[2 * i], y, colour);
      }),
    turned(shade, lit, x, profile): void {
      for (const [colour, ...sides] of [
        [shade, -1, 1],
        [lit, 0.35, 1],
      ])
        strip(batch, profile.length / 2, (i) => {
          for (const side of sides) vertex(batch, x + side * profile[2 * i + 1], profile[2 * i], colour);
        });
    },
    truss(colour, width, [x, y, toX, toY], bays, breadth, endBreadth = breadth): void {
      const length = 2 * Math.hypot(toX - x, toY - y);
      const joint = (t: number, side: number): number[] => {
        const out = (side * (breadth + (endBreadth - breadth) * t)) / length;
        return [x + (toX - x) * t + (toY - y) * out, y + (toY - y) * t - (toX - x) * out];
      };
      for (const side of [-1, 1]) {
        const braces = trace(bays, (t, step) => joint(t, step % 2 ? side : -side));
        pen.stroke(colour, width / 2, braces);
        pen.stroke(colour, width, [...joint(0, side), ...joint(1, side)]);
      }
    },
    at: (x, y, scale, draw, scaleY = Math.abs(scale)) =>
      amend(draw, (at) => {
        batch.vertices[at] = x + scale * batch.vertices[at];
        batch.vertices[at + 1] = y + scaleY * batch.vertices[at + 1];
      }),
    misted: (colour, clear, thick, most, draw) =>
      amend(draw, (at) => {
        const share = most * Math.min(1, (batch.vertices[at + 1] - clear) / (thick - clear));
        const packed = batch.packed[at + 2];
        batch.packed[at + 2] = (packed & 0xff000000) | mix(packed, colour, share);
      }),
    faded: (alphaAt, draw) =>
      amend(draw, (at) => {
        const packed = batch.packed[at + 2];
        const alpha = (packed >>> 24) * Math.max(0, alphaAt(batch.vertices[at + 1]));
        batch.packed[at + 2] = (alpha << 24) | (packed & 0xffffff);
      }),
  };
  return pen;
}
