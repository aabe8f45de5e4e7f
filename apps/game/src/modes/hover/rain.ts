import type { Batch } from "../../render/batch.ts";
import { randomAt } from "../../render/noise.ts";
import { line } from "../../render/shapes.ts";
import type { Frame } from "../view.ts";
import type { Palette } from "./palette.ts";

/** How far a streak drifts to the left as it falls, and how many screens the nearest fall in a second. */
const SLANT = 0.3;
const FALL_RATE = 3;

/** Streaks down the screen. Each is a function of the time alone, so a pause holds it. */
export function drawRain(batch: Batch, { width, height, time }: Frame, { rain = 0, sea }: Palette): void {
  for (let i = 0; i < rain; i++) {
    const near = 0.4 + 0.6 * randomAt(i, -1);
    const falls = FALL_RATE * near * time + randomAt(i, -2);
    const y = 1.1 * height * (falls % 1);
    const x = (width + SLANT * height) * randomAt(i, Math.floor(falls)) - SLANT * y;
    const length = 0.09 * near * height;
    line(batch, { x, y }, { x: x + SLANT * length, y: y - length }, 2 * near, sea.foam, 0.36 * near, 0);
  }
}
