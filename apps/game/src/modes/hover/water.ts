// Marks that lie on the water, and the shadows of the bikes.
import type { HoverRun } from "hangtime/modes";
import { type HoverSurface, TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { type Camera, type Projected, project } from "../../render/perspective.ts";
import { strip } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";
import type { Racer } from "./racers.ts";
import { churnOf } from "./wakes.ts";

/** The sea as one frame sees it. */
export interface Water {
  camera: Camera;
  sea: HoverSurface;
  time: number;
}

/** Nothing on the water is drawn nearer the camera, or further from it, than this (m). */
const TOO_NEAR = 1;
const TOO_FAR = 130;

export function onWater({ camera, sea, time }: Water, x: number, z: number, above = 0): Projected {
  return project(camera, x, sea.heightAt(x, z, time) + above, z);
}

/** A ring that lies on the water, `stretch` times as long along `heading`. Each band is a radius and an alpha. */
export function drape(
  batch: Batch,
  water: Water,
  centre: { x: number; z: number; heading: number },
  stretch: number,
  colour: number,
  bands: readonly (readonly [radius: number, alpha: number])[],
): void {
  const { depth } = onWater(water, centre.x, centre.z);
  if (depth < TOO_NEAR + stretch * bands[bands.length - 1][0] || depth > TOO_FAR) return;
  const [east, north] = [Math.sin(centre.heading), Math.cos(centre.heading)];
  const sides = depth < 25 ? 24 : 10;
  strip(batch, sides + 1, (i) => {
    const across = Math.sin((TAU * i) / sides);
    const along = stretch * Math.cos((TAU * i) / sides);
    for (const band of bands) {
      const { x, y } = onWater(
        water,
        centre.x + band[0] * (along * east + across * north),
        centre.z + band[0] * (along * north - across * east),
      );
      vertex(batch, x, y, colour, band[1]);
    }
  });
}

/** A bike's shadow, and its downwash, which shows when it is too slow to leave a wake. */
export function drawUnderBike(
  batch: Batch,
  water: Water,
  { stores }: HoverRun,
  { entity, placement }: Racer,
  { sea }: Palette,
): void {
  const height = placement.y - water.sea.heightAt(placement.x, placement.z, water.time);
  const shade = 0.7 / (1 + 0.12 * Math.max(0, height));
  drape(batch, water, placement, 1.75, sea.trough, [
    [0, shade],
    [0.66, shade],
    [0.76, 0],
  ]);
  const calm = stores.Airborne.on[entity] === 1 ? 0 : 1 - churnOf(stores, entity);
  for (const phase of calm > 0 ? [0, 0.5] : []) {
    const age = (0.7 * water.time + phase) % 1;
    drape(batch, water, placement, 1.3, sea.foam, [
      [0.7 + 1.1 * age, 0],
      [0.95 + 1.1 * age, 3.5 * calm * age * (1 - age) ** 2],
    ]);
  }
}
