import { clamp } from "hangtime/vehicles";
import { type Batch, vertex } from "./batch.ts";
import { type Box, boxAround } from "./box.ts";
import type { Projected } from "./perspective.ts";
import { disc, type Point, strip } from "./shapes.ts";

/** Its radius, in the units of the centre's `scale`, the most that it shows (rad), and how far round it one radian goes. */
const DIAL = { radius: 1.8, reach: 0.8, turn: 0.7 };
const OUTLINE = 0x15112b;

/**
 * From behind, pitch is hard to judge. So the nose is a bead on an arc, `miss` above the slope (rad), to be brought into
 * the arc's thick part, which reaches `leeway` each way. Returns its box.
 */
export function drawPitchDial(
  batch: Batch,
  centre: Projected,
  { miss, leeway, colour, alpha }: Record<"miss" | "leeway" | "colour" | "alpha", number>,
): Box {
  for (const side of [-1, 1]) {
    const at = (pitch: number, out = 0): Point => ({
      x: centre.x + side * (DIAL.radius + out) * centre.scale * Math.cos(DIAL.turn * pitch),
      y: centre.y - (DIAL.radius + out) * centre.scale * Math.sin(DIAL.turn * pitch),
    });
    const arc = (reach: number, width: number, strength: (along: number) => number): void =>
      strip(batch, 13, (i) => {
        for (const out of [-width / 2, width / 2]) {
          const { x, y } = at(reach * (i / 6 - 1), out);
          vertex(batch, x, y, colour, alpha * strength(i / 6 - 1));
        }
      });
    arc(1.2 * DIAL.reach, 0.035, (along) => 1 - along * along);
    arc(Math.min(0.6, leeway), 0.13, () => 0.85);
    const bead = at(clamp(miss, -DIAL.reach, DIAL.reach));
    disc(batch, bead, 0.15 * centre.scale, OUTLINE, 0.8 * alpha);
    disc(batch, bead, 0.1 * centre.scale, colour, alpha);
  }
  const [across, up] = [1.1 * DIAL.radius * centre.scale, 0.7 * DIAL.radius * centre.scale];
  return boxAround([-1, 1].map((way) => ({ x: centre.x + way * across, y: centre.y + way * up })));
}
