import type { HoverRun } from "hangtime/modes";
import { clamp, landingQuality } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { type Box, boxAround } from "../../render/box.ts";
import { CREAM, GOOD } from "../../render/colour.ts";
import { boxOfCylinder, type Projected, project } from "../../render/perspective.ts";
import { disc, type Point, strip } from "../../render/shapes.ts";
import type { Placement } from "../view.ts";
import { INK } from "./palette.ts";
import { drape, type Water } from "./water.ts";

/** How a fall is followed to the water: the step (s), and the most steps. */
const FALL_STEP = 1 / 60;
const FALL_STEPS = 240;
/** The pitch dial: its radius (m), the most that it shows (rad), and how far round it one radian goes. */
const DIAL = { radius: 1.8, reach: 0.8, turn: 0.7 };

/** Marks where a bike in the air will come down. Beside the bike, its pitch is shown against the water's there. Returns their boxes. */
export function drawLandingMark(
  overlay: Batch,
  { stores, sea }: HoverRun,
  followed: number,
  water: Water,
  bike: Placement,
): Box[] {
  const { Airborne, Hover, BikeStats } = stores;
  if (Airborne.on[followed] === 0) return [];
  const reach = BikeStats.probeReach[followed] * BikeStats.hoverHeight[followed];
  const gravity = BikeStats.gravity[followed] * BikeStats.airGravity[followed];
  const after = (seconds: number): Placement => ({
    ...bike,
    x: bike.x + Hover.vx[followed] * seconds,
    y: bike.y + (Hover.vy[followed] - (gravity * seconds) / 2) * seconds,
    z: bike.z + Hover.vz[followed] * seconds,
  });
  const heightUnder = ({ x, z }: Placement, seconds: number, ahead = 0): number =>
    sea.heightAt(
      x + ahead * Hover.forwardX[followed],
      z + ahead * Hover.forwardZ[followed],
      water.time + seconds,
    );
  let fall = 0;
  while (fall < FALL_STEPS * FALL_STEP && after(fall).y - heightUnder(after(fall), fall) > reach)
    fall += FALL_STEP;

  const spot = after(fall);
  const slope = Math.atan(heightUnder(spot, fall, 0.5) - heightUnder(spot, fall, -0.5));
  const colour = landingQuality(bike.pitch - slope, BikeStats.landingWindow[followed]) > 0 ? GOOD : CREAM;
  const alpha = clamp(8 * Airborne.seconds[followed], 0, 0.95);
  drape(water, spot, 1.5, colour, [
    [1.05, 0.25 * alpha],
    [1.25, 0.25 * alpha],
    [1.26, alpha],
    [1.5, alpha],
  ]);

  const miss = clamp(bike.pitch - slope, -DIAL.reach, DIAL.reach);
  const leeway = Math.min(0.6, BikeStats.landingWindow[followed]);
  const centre = project(water.camera, bike.x, bike.y + 0.4, bike.z);
  drawDial(overlay, centre, { miss, leeway, colour, alpha });
  const [across, up] = [1.1 * DIAL.radius * centre.scale, 0.7 * DIAL.radius * centre.scale];
  const dial = boxAround([-1, 1].map((way) => ({ x: centre.x + way * across, y: centre.y + way * up })));
  const foot = { ...spot, y: sea.heightAt(spot.x, spot.z, water.time) - 0.3 };
  return [dial, boxOfCylinder(water.camera, foot, 1.5, 0.6) ?? dial];
}

/** From behind, pitch is hard to judge. So the nose is a bead on an arc, to be brought into the arc's thick part. */
function drawDial(
  batch: Batch,
  centre: Projected,
  { miss, leeway, colour, alpha }: Record<"miss" | "leeway" | "colour" | "alpha", number>,
): void {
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
    arc(leeway, 0.13, () => 0.85);
    disc(batch, at(miss), 0.15 * centre.scale, INK, 0.8 * alpha);
    disc(batch, at(miss), 0.1 * centre.scale, colour, alpha);
  }
}
