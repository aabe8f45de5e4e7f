// What shows that the sea has something to give, and that a bike is taking it.
import type { HoverRun } from "hangtime/modes";
import { hoverSpeed, TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { CREAM } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import { randomAt } from "../../render/noise.ts";
import { type Camera, horizonOf, project } from "../../render/perspective.ts";
import { line, strip } from "../../render/shapes.ts";
import type { Frame, Placement } from "../view.ts";
import { INK } from "./palette.ts";

const STREAKS = 22;

/** Chevrons that stack up on each side of a bike as a face lifts it. They point the way to pull the stick. */
export function drawPumpCue(batch: Batch, camera: Camera, bike: Placement, pump: number): void {
  const { x, y, scale } = project(camera, bike.x, bike.y, bike.z);
  for (let rung = 0; rung < 3; rung++) {
    const alpha = smoothStep(0.3 + 0.2 * rung, 0.45 + 0.2 * rung, pump);
    if (alpha === 0) return;
    for (const side of [-1, 1]) {
      for (const [colour, thick, strength] of [
        [INK, 0.14, 0.5],
        [CREAM, 0.09, 1],
      ]) {
        strip(batch, 3, (i) => {
          for (const edge of [-thick, thick]) {
            const up = 0.36 * rung + (i === 1 ? 0 : 0.24) + edge;
            vertex(batch, x + scale * (2.2 * side + 0.3 * (i - 1)), y - scale * up, colour, alpha * strength);
          }
        });
      }
    }
  }
}

/** Streaks that rush out to the picture's edges while a bike is past its own top speed. */
export function drawRush(
  batch: Batch,
  camera: Camera,
  { width, height, time }: Frame,
  { stores }: HoverRun,
  bike: number,
): void {
  const rush = smoothStep(1.05, 1.4, hoverSpeed(stores, bike) / stores.BikeStats.topSpeed[bike]);
  for (let i = 0; rush > 0 && i < STREAKS; i++) {
    const passes = 3.5 * time + randomAt(i, 0);
    const angle = TAU * randomAt(i, Math.floor(passes));
    const [tail, head] = [0.42, 0.56].map((from) => ({
      x: camera.centre.x + width * (from + 0.3 * (passes % 1)) * Math.cos(angle),
      y: horizonOf(camera) + height * (from + 0.3 * (passes % 1)) * 1.2 * Math.sin(angle),
    }));
    line(batch, head, tail, 0.004 * height, CREAM, 0.5 * rush, 0);
  }
}
