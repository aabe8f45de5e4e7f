import type { HoverRun } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import { landingQuality } from "hangtime/vehicles/internal";
import { CREAM, GOOD } from "../../picture/colour.ts";
import { project } from "../../picture/lens.ts";
import { line, type Point, polygon } from "../../picture/shapes.ts";
import type { Sketch } from "../../picture/sketch.ts";
import type { Placement } from "../../view.ts";
import { INK } from "./palette.ts";
import { drape, type Water } from "./water.ts";

/** How a fall is followed to the water: the step (s), and the most steps. */
const FALL_STEP = 1 / 60;
const FALL_STEPS = 240;

/** Marks where a bike in the air will come down. Beside the bike, its pitch is shown against the water's there. */
export function drawSplashdown(
  sketch: Sketch,
  { stores, player, sea }: HoverRun,
  water: Water,
  bike: Placement,
): void {
  const { Airborne, Hover, BikeStats } = stores;
  if (Airborne.on[player] === 0) return;
  const reach = BikeStats.probeReach[player] * BikeStats.hoverHeight[player];
  const gravity = BikeStats.gravity[player] * BikeStats.airGravity[player];
  const after = (seconds: number): Placement => ({
    ...bike,
    x: bike.x + Hover.vx[player] * seconds,
    y: bike.y + (Hover.vy[player] - (gravity * seconds) / 2) * seconds,
    z: bike.z + Hover.vz[player] * seconds,
  });
  const heightUnder = ({ x, z }: Placement, seconds: number, ahead = 0): number =>
    sea.heightAt(
      x + ahead * Hover.forwardX[player],
      z + ahead * Hover.forwardZ[player],
      water.time + seconds,
    );
  let fall = 0;
  while (fall < FALL_STEPS * FALL_STEP && after(fall).y - heightUnder(after(fall), fall) > reach)
    fall += FALL_STEP;

  const spot = after(fall);
  const slope = Math.atan(heightUnder(spot, fall, 0.5) - heightUnder(spot, fall, -0.5));
  const colour = landingQuality(bike.pitch - slope, BikeStats.landingWindow[player]) > 0 ? GOOD : CREAM;
  const alpha = clamp(8 * Airborne.seconds[player], 0, 0.95);
  drape(sketch, water, spot, 1.5, colour, [
    [1.05, 0.25 * alpha],
    [1.25, 0.25 * alpha],
    [1.26, alpha],
    [1.5, alpha],
  ]);

  // From behind, pitch is hard to judge. So the nose is a bar, which has to be brought between two others.
  const centre = project(water.lens, bike.x, bike.y + 0.5, bike.z);
  const perRadian = 1.5 * centre.scale;
  const window = Math.min(0.6, BikeStats.landingWindow[player]) * perRadian;
  const nose = clamp(bike.pitch - slope, -0.8, 0.8) * perRadian;
  for (const side of [-1, 1]) {
    const at = (out: number, up: number): Point => ({
      x: centre.x + side * out * centre.scale,
      y: centre.y - up,
    });
    line(sketch, at(1.75, -window), at(1.75, window), 0.12 * centre.scale, INK, 0.5 * alpha);
    line(sketch, at(1.75, -window), at(1.75, window), 0.06 * centre.scale, colour, alpha);
    polygon(
      sketch,
      [at(1.66, nose), at(1.42, nose + 0.12 * centre.scale), at(1.42, nose - 0.12 * centre.scale)],
      colour,
      alpha,
    );
  }
}
