import type { Batch } from "../../../../render/batch.ts";
import { type Point, polygon, rectangle } from "../../../../render/shapes.ts";

/** A pine standing on `foot`. A negative `height` suits a picture whose y runs down. */
export function drawPine(batch: Batch, foot: Point, height: number, colour: number, tiers: number): void {
  const size = Math.abs(height);
  rectangle(
    batch,
    { x: foot.x - size * 0.018, y: foot.y - height * 0.1 },
    size * 0.036,
    height * 0.4,
    colour,
  );
  for (let tier = 0; tier < tiers; tier++) {
    const base = 0.14 + (0.74 * tier) / tiers;
    const reach = size * 0.23 * (1.04 - base);
    const tip = { x: foot.x, y: foot.y + height * Math.min(1, base + 1.7 / tiers) };
    const y = foot.y + height * base;
    const corners = [
      tip,
      { x: foot.x - reach, y },
      { x: foot.x, y: y + height * 0.025 },
      { x: foot.x + reach, y },
    ];
    polygon(batch, corners, colour);
  }
}
