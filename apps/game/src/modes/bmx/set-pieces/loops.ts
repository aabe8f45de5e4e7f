import { TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../render/batch.ts";
import { mix } from "../../../render/colour.ts";
import { line, type Point, strip } from "../../../render/shapes.ts";
import { drawChevron } from "../marks.ts";
import type { Palette } from "../palette.ts";
import { loopCircle } from "./geometry.ts";
import { onLine, type Sheet, type Stripe } from "./sheet.ts";

const STEPS = 14;
const ARROWS = 18;

/**
 * A turn of a spiral, seen from the side. The last quarter is nearest, so a rider comes in behind it, and leaves in
 * front of the first.
 */
export function drawLoop(sheet: Sheet, loop: readonly number[], { built, haze }: Palette): void {
  const { back, front, ground, bold, time } = sheet;
  const { x, y, radius } = loopCircle(ground, loop);
  const entry = ground.angleAt(loop[0]);
  const thickness = 16 * bold;
  /** By the share of the way round, and the distance outside the riding surface. */
  const at = (share: number, out: number): Point =>
    sheet.at(
      x + (radius + out) * Math.sin(entry + TAU * share),
      y - (radius + out) * Math.cos(entry + TAU * share),
    );
  const arc = (batch: Batch, quarter: number, stripesAt: (share: number) => Stripe[]): void =>
    strip(batch, STEPS + 1, (i) => {
      const share = (quarter + i / STEPS) / 4;
      for (const [out, colour, alpha] of stripesAt(share)) {
        const corner = at(share, out);
        vertex(batch, corner.x, corner.y, colour, alpha);
      }
    });

  const frame = mix(built.shade, haze, 0.22);
  for (const side of [-1, 1]) {
    const foot = onLine(sheet, ground, x);
    line(back, foot(side * 1.55 * radius, -2), at(0.5 - side * 0.19, thickness / 2), 6 * bold, frame);
    line(back, foot(side * 0.95 * radius, -2), at(0.5 - side * 0.28, thickness / 2), 4 * bold, frame);
  }
  for (const quarter of [0, 1, 2, 3]) {
    arc(back, quarter, () => [
      [-0.42 * radius, built.shade, 0],
      [0, built.shade, 0.42],
    ]);
    arc(quarter === 3 ? front : back, quarter, (share) => {
      const body = mix(built.shade, built.body, 0.35 + share);
      return [
        [0, built.lit],
        [3 * bold, built.lit],
        [3 * bold, body],
        [thickness, body],
        [thickness, built.shade],
        [thickness + 3 * bold, built.shade],
      ];
    });
  }
  for (let arrow = 0; arrow < ARROWS; arrow++) {
    const share = (arrow + 0.7) / ARROWS;
    const pulse = 0.65 + 0.35 * Math.sin(3 * TAU * share - 9 * time);
    drawChevron(
      share > 0.75 ? front : back,
      at(share, 9.6 * bold),
      entry + TAU * share,
      4.6 * bold,
      built.lit,
      pulse,
    );
  }
}
