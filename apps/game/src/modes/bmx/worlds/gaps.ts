import { GAP_DEPTH } from "hangtime/vehicles";
import { vertex } from "../../../render/batch.ts";
import { CREAM, mix } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import { strip } from "../../../render/shapes.ts";
import type { Palette } from "../palette.ts";
import type { Pen } from "./pen.ts";
import { STEP, type Stretch } from "./stretch.ts";

/** How far under a gap's lower lip its water lies, which is near enough to be on the screen (units). */
const WATER_LEVEL = 165;

/** What is seen through each gap: walls that close in as they recede, and water. The ground is drawn over it. */
export function drawChasms({ batch, box }: Pen, stretch: Stretch, palette: Palette, water: number): void {
  const { heightAt, width, left } = stretch;
  for (const [from, to] of stretch.gaps) {
    const [start, end] = [Math.max(from, 0), Math.min(to, width)];
    if (start >= end) continue;
    const steps = Math.ceil((end - start) / STEP);
    const fill = (topAt: (x: number) => number, colour: number, below: number, alpha = 1): void =>
      strip(batch, steps + 1, (i) => {
        const x = start + ((end - start) * i) / steps;
        const floor = heightAt(x) - GAP_DEPTH - 2;
        vertex(batch, x, Math.max(floor, topAt(x)), colour, alpha);
        vertex(batch, x, floor, below);
      });
    fill(heightAt, palette.earth[4], palette.earth[4], 0);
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

/** A lit edge down each face, within the ground. */
export function drawFaces({ batch }: Pen, { gaps, heightAt, width }: Stretch, { edge }: Palette): void {
  for (const [end, x] of gaps.flat().entries()) {
    const inward = end % 2 === 0 ? -1 : 1;
    // A face on the join belongs to the stretch that has its ground.
    if (x + inward / 2 < 0 || x + inward / 2 > width) continue;
    strip(batch, 2, (down) => {
      for (const [across, alpha] of [
        [0, 0.9],
        [3, 0.9],
        [3, 0.25],
        [22, 0],
      ]) {
        const at = x + inward * across;
        vertex(batch, at, heightAt(at) - down * GAP_DEPTH, edge, alpha * (1 - 0.8 * down));
      }
    });
  }
}
