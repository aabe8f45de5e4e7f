import { randomAt } from "../../../render/noise.ts";
import type { Drift } from "./art.ts";
import { type Outlook, wrap } from "./outlook.ts";
import type { Pen } from "./pen.ts";

/** A thing wraps round this far past the screen's edge, where it cannot be seen to (backdrop units). */
const MARGIN = 160;

/** Each thing's place comes from the clock and the camera alone, so a seek or a pause needs no care. */
export function drawWeather(pen: Pen, drifts: readonly Drift[], outlook: Outlook, presence: number): void {
  const { width, height, scale, reducedMotion } = outlook;
  // With reduced motion there is less of it, and it hangs in the air as still as the far hills.
  const [time, panned, share] = reducedMotion
    ? [0, 0.05 * outlook.panned, 0.4]
    : [outlook.time, outlook.panned, 1];
  const [across, down] = [width / scale + 2 * MARGIN, height / scale + MARGIN];
  const plenty = (share * across * down) / (1600 * 880);
  pen.faded(
    () => presence,
    () => {
      for (const [kind, { count, velocity, parallax, reach = 1, draw }] of drifts.entries())
        for (let i = 0; i < count * plenty; i++) {
          const roll = (n: number): number => randomAt(i, 4 * kind + n);
          const near = 0.4 + 0.6 * roll(0) ** 2;
          const x = wrap(across * roll(1) + near * (velocity.x * time - parallax * panned), across) - MARGIN;
          const y = wrap(down * roll(2) - near * velocity.y * time, down) * reach - (reach * MARGIN) / 2;
          pen.at(x * scale, y * scale, near * scale, () => draw(pen, time + 9 * roll(3)), -near * scale);
        }
    },
  );
}
