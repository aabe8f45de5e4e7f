import { mix } from "../../../../render/colour.ts";
import type { Roll } from "../art.ts";
import type { Pen } from "../pen.ts";

/** A horn of rock with snow on it, lit from the right. It is 1 high and 2 wide. */
export function drawHorn(pen: Pen, rock: number, snow: number, roll: Roll): void {
  const [shoulder, crook] = [roll(0.5, 0.66), roll(0.05, 0.14)];
  const shade = mix(rock, snow, 0.4);
  pen.skyline(rock, 0, [-1, 0, -0.46, shoulder - 0.08, -0.3, shoulder, 0, 1, 0.2, 0.7, 0.34, 0.62, 1, 0]);
  pen.shape(shade, [
    0,
    1,
    -0.3,
    shoulder,
    -0.17,
    shoulder + 0.05,
    -0.18,
    shoulder - 0.14,
    -0.05,
    0.62,
    0.04,
    0.42,
    crook + 0.05,
    0.66,
  ]);
  pen.shape(mix(rock, snow, 0.5), [0.34, 0.62, 1, 0, 0.26, 0, 0.1, 0.26, crook, 0.5]);
  pen.shape(snow, [
    0.2,
    0.7,
    0,
    1,
    -0.03,
    0.78,
    crook,
    0.6,
    0.06,
    0.4,
    0.22,
    0.5,
    0.34,
    0.3,
    0.37,
    0.46,
    0.62,
    0.36,
    0.34,
    0.62,
  ]);
}

/** A leaning prism of ice, standing on x, y. */
export function drawShard(
  pen: Pen,
  shade: number,
  lit: number,
  x: number,
  y: number,
  height: number,
  lean: number,
): void {
  const [width, top] = [0.17 * height + 2, x + lean * height];
  const neck = [x + 0.75 * lean * height, y + 0.75 * height];
  pen.shape(shade, [
    x - 0.7 * width,
    y,
    neck[0] - width,
    neck[1],
    top,
    y + height,
    neck[0] + width,
    neck[1],
    x + 0.7 * width,
    y,
  ]);
  pen.shape(lit, [x + 0.1 * width, y, top, y + height, neck[0] + width, neck[1], x + 0.7 * width, y]);
}
