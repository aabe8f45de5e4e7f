import { TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../render/batch.ts";
import { mix } from "../../../render/colour.ts";
import { type Point, strip } from "../../../render/shapes.ts";
import { drawChevron } from "../marks.ts";
import type { Palette } from "../palette.ts";
import { loopCircle, sectionAt } from "./geometry.ts";
import { band, beam, onLine, type Sheet, type Stripe } from "./sheet.ts";

/** In each quarter. */
const STEPS = 14;
const ARROWS = 5;
const APRON = { plank: 36, planks: 6 };

/**
 * A turn of a spiral, seen from the side. The last quarter is nearest, so a rider comes in behind it, and leaves in
 * front of the first.
 */
export function drawLoop(sheet: Sheet, loop: readonly number[], palette: Palette): void {
  const { built } = palette;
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

  /** The track grows lighter as it comes nearer. */
  const track = (share: number): Stripe[] => {
    const body = mix(built.shade, built.body, 0.45 + 0.7 * share);
    return [
      [0, built.lit],
      [3 * bold, built.lit],
      [3 * bold, body],
      [thickness, body],
      [thickness, built.shade],
      [thickness + 3 * bold, built.shade],
    ];
  };
  const arrow = (batch: Batch, tip: Point, angle: number, share: number): void =>
    drawChevron(batch, tip, angle, 4.6 * bold, built.lit, 0.65 + 0.35 * Math.sin(3 * TAU * share - 9 * time));
  /** The straight that leads in (-1) or out (1), as far as the ground is plain. */
  function apron(way: number): void {
    const share = (way + 1) / 2;
    const middles = Array.from({ length: APRON.planks }, (_, i) => loop[0] + way * (i + 0.5) * APRON.plank);
    for (const middle of middles) {
      const span = [middle - APRON.plank / 2, middle + APRON.plank / 2];
      if (span.some((end) => sectionAt(ground, end) === "gaps")) return;
      if (span[1] < sheet.left || span[0] > sheet.right) continue;
      band(
        sheet,
        ground,
        span,
        track(share).map(([out, colour]) => [-out, colour]),
      );
      const round = share + (middle - loop[0]) / (TAU * radius);
      arrow(back, onLine(sheet, ground, middle)(3 * bold, -9.6 * bold), ground.angleAt(middle), round);
    }
  }

  for (const side of [-1, 1]) {
    const foot = onLine(sheet, ground, x);
    beam(sheet, foot(side * 1.55 * radius, -2), at(0.5 - side * 0.19, thickness / 2), 7, palette);
    beam(sheet, foot(side * 0.95 * radius, -2), at(0.5 - side * 0.28, thickness / 2), 5, palette);
  }
  apron(-1);
  for (const quarter of [0, 1, 2, 3]) {
    const batch = quarter === 3 ? front : back;
    arc(back, quarter, () => [
      [-0.42 * radius, built.shade, 0],
      [0, built.shade, 0.42],
    ]);
    arc(batch, quarter, track);
    for (let i = 0; i < ARROWS; i++) {
      const share = (quarter + (i + 0.7) / ARROWS) / 4;
      arrow(batch, at(share, 9.6 * bold), entry + TAU * share, share);
    }
  }
  apron(1);
}
