// The colours and signs that mean the same wherever they are drawn.
import type { Batch } from "../../render/batch.ts";
import { CREAM } from "../../render/colour.ts";
import { disc, line, type Point, polygon } from "../../render/shapes.ts";

export const INK = 0x15112b;
export const GOLD = 0xffd84d;
export const DANGER = 0xff3347;
export const MUD = 0x4a2a12;
export const WET_MUD = 0xcf9a55;
export const ICE = 0x35d2ff;
export const BOOST = 0xc8ff3c;

/** A warning triangle, standing on `foot`. */
export function drawWarning(batch: Batch, { x, y }: Point, height: number, alpha = 1): void {
  const at = (across: number, up: number): Point => ({ x: x + across * height, y: y + up * height });
  polygon(batch, [at(-0.7, -0.07), at(0.7, -0.07), at(0, 1.14)], CREAM, alpha);
  polygon(batch, [at(-0.58, 0), at(0.58, 0), at(0, 1)], DANGER, alpha);
  line(batch, at(0, 0.32), at(0, 0.68), 0.08 * height, CREAM, alpha, 0.14 * height);
  disc(batch, at(0, 0.17), 0.075 * height, CREAM, alpha, 8);
}

/** An arrowhead whose tip is at `tip`, pointing along `angle`. */
export function drawChevron(
  batch: Batch,
  tip: Point,
  angle: number,
  size: number,
  colour: number,
  alpha = 1,
): void {
  const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
  const at = (back: number, side: number): Point => ({
    x: tip.x - back * cos - side * sin,
    y: tip.y - back * sin + side * cos,
  });
  polygon(batch, [tip, at(0.8, 1), at(1.5, 1), at(0.7, 0), at(1.5, -1), at(0.8, -1)], colour, alpha);
}
