import { type Span, WALL_WIDTH } from "hangtime/vehicles";
import { CREAM } from "../../../render/colour.ts";
import { glow, line, polygon, rectangle } from "../../../render/shapes.ts";
import { DANGER, drawWarning } from "../marks.ts";
import type { Palette } from "../palette.ts";
import { onLine, type Sheet } from "./sheet.ts";

const STRIPE = 15;
/** The stripes cover this much of a wall's top, at most (units). */
const STRIPED = 300;

/** Its striped slab is all that can be hit. */
export function drawWall(sheet: Sheet, [x, height]: readonly number[], { built }: Palette): void {
  const { back, ground, bold } = sheet;
  const at = onLine(sheet, ground, x);
  glow(back, at(WALL_WIDTH / 2, height), 34 * bold, DANGER, 0.6);
  for (const reach of [0.2, 0.4])
    line(
      back,
      at(WALL_WIDTH - 2, 2 * reach * height),
      at(WALL_WIDTH + reach * height, -2),
      4 * bold,
      built.shade,
    );
  polygon(
    back,
    [at(-2, -4), at(WALL_WIDTH + 2, -4), at(WALL_WIDTH + 2, height), at(-2, height)],
    built.shade,
  );
  polygon(back, [at(0, 0), at(WALL_WIDTH, 0), at(WALL_WIDTH, height), at(0, height)], CREAM);
  for (let top = height; top > Math.max(0, height - STRIPED); top -= 2 * STRIPE) {
    const [low, lower] = [top - STRIPE, top - 2 * STRIPE].map((up) => Math.max(0, up));
    polygon(
      back,
      [at(WALL_WIDTH, top), at(0, top === height ? top : low), at(0, lower), at(WALL_WIDTH, low)],
      DANGER,
    );
  }
}

/** It stands at the lip, and tells a gap from a dip at a glance. */
export function drawGapSign(sheet: Sheet, [from]: Span, { built }: Palette): void {
  const { back, ground, bold } = sheet;
  const foot = onLine(sheet, ground, from)(-14, 0);
  rectangle(back, { x: foot.x - 1.5 * bold, y: foot.y }, 3 * bold, 44 * bold, built.shade);
  drawWarning(back, { x: foot.x, y: foot.y + 42 * bold }, 22 * bold);
}
