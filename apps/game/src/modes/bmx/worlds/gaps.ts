import { clamp, GAP_DEPTH } from "hangtime/vehicles";
import { vertex } from "../../../render/batch.ts";
import { CREAM, mix } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import { strip } from "../../../render/shapes.ts";
import type { Palette } from "../palette.ts";
import type { Pen } from "./pen.ts";
import { STEP, type Stretch } from "./stretch.ts";

/** How far under a gap's lower lip its water lies, which is near enough to be on the screen (units). */
const WATER_LEVEL = 165;
const WARNING = 0xffe14d;
/** The board of stripes in each face (units). */
const BOARD = { width: 16, stripe: 13, stripes: 7 };

/** What is seen through each gap: walls that close in as they recede, and water. The ground is drawn over it. */
export function drawChasms({ batch, box }: Pen, stretch: Stretch, palette: Palette, water: number): void {
  const { heightAt, width, left } = stretch;
  for (const [from, to] of stretch.gaps) {
    const [start, end] = [Math.max(from, 0), Math.min(to, width)];
    if (start >= end) continue;
    const steps = Math.ceil((end - start) / STEP);
    const fill = (topAt: (x: number) => number, colour: number, below: number): void =>
      strip(batch, steps + 1, (i) => {
        const x = start + ((end - start) * i) / steps;
        const floor = heightAt(x) - GAP_DEPTH - 2;
        vertex(batch, x, Math.max(floor, topAt(x)), colour);
        vertex(batch, x, floor, below);
      });
    for (const [wall, reach] of [0.36, 0.17].entries()) {
      const breadth = reach * Math.min(to - from, 420);
      const topAt = (x: number): number => {
        const inward = Math.min(x - from, to - x) / breadth;
        const ledge = inward + 0.05 * Math.sin(17 * inward + wall);
        return heightAt(x) - 46 + 22 * wall - GAP_DEPTH * ledge ** 1.6;
      };
      const colour = mix(palette.ridges[3], palette.earth[4], 0.4 + 0.35 * wall);
      fill(topAt, colour, palette.earth[4]);
    }
    const level = Math.min(heightAt(from), heightAt(to)) - WATER_LEVEL;
    const rippleAt = (x: number): number => Math.min(heightAt(x) - 60, level + 2 * Math.sin((left + x) / 9));
    fill((x) => rippleAt(x) + 3, mix(water, CREAM, 0.7), water);
    fill(rippleAt, water, mix(water, palette.earth[4], 0.85));
    for (let x = start + 6; x < end - 40; x += 22) {
      const y = rippleAt(x) - 10 - 80 * randomAt(Math.round(left + x), 1) ** 2;
      box(CREAM, x, y, 8 + 26 * randomAt(Math.round(left + x), 2), 1.6, 0.35);
    }
  }
}

/** A lit edge down each face, and warning stripes at its top. Both are within the ground. */
export function drawFaces(
  { batch, shape }: Pen,
  { gaps, heightAt, width, isSolid }: Stretch,
  palette: Palette,
): void {
  for (const gap of gaps)
    for (const [end, x] of gap.entries()) {
      const inward = end === 0 ? -1 : 1;
      const inner = x + inward * BOARD.width;
      // A face on the join belongs to the stretch that has its ground.
      if (
        clamp(x + inward / 2, 0, width) !== x + inward / 2 ||
        !isSolid((x + inner) / 2, BOARD.width / 2 - 0.1)
      )
        continue;
      const top = Math.min(heightAt(x), heightAt(inner)) - 4;
      strip(batch, 2, (i) => {
        for (const across of [0, 3])
          vertex(batch, x + inward * across, top - i * (GAP_DEPTH - 4), palette.edge, 0.8 - 0.7 * i);
      });
      for (let stripe = 0; stripe < BOARD.stripes; stripe++) {
        const y = top - stripe * BOARD.stripe;
        const low = y - BOARD.stripe;
        shape(stripe % 2 ? palette.earth[4] : WARNING, [
          x,
          y,
          inner,
          stripe ? y - 9 : y,
          inner,
          low - 9,
          x,
          low,
        ]);
      }
    }
}
