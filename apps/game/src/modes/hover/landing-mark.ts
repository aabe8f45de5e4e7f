import type { HoverRun } from "hangtime/modes";
import { clamp, landingQuality } from "hangtime/vehicles";
import type { Batch } from "../../render/batch.ts";
import type { Box } from "../../render/box.ts";
import { CREAM, GOOD } from "../../render/colour.ts";
import { boxOfCylinder, project } from "../../render/perspective.ts";
import { drawPitchDial } from "../../render/pitch-dial.ts";
import type { Placement } from "../view.ts";
import { drape, type Water } from "./water.ts";

/** How a fall is followed to the water: the step (s), and the most steps. */
const FALL_STEP = 1 / 60;
const FALL_STEPS = 240;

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

  const [miss, leeway] = [bike.pitch - slope, BikeStats.landingWindow[followed]];
  const centre = project(water.camera, bike.x, bike.y + 0.4, bike.z);
  const dial = drawPitchDial(overlay, centre, { miss, leeway, colour, alpha });
  const foot = { ...spot, y: sea.heightAt(spot.x, spot.z, water.time) - 0.3 };
  return [dial, boxOfCylinder(water.camera, foot, 1.5, 0.6) ?? dial];
}
