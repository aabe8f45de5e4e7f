// Marks that lie on the water, and the shadows of the bikes.
import type { HoverRun } from "hangtime/modes";
import { type HoverSurface, TAU } from "hangtime/vehicles";
import type { Camera } from "../../render/perspective.ts";
import { strip } from "../../render/shapes.ts";
import { corner, type Marks } from "../../render/world/marks.ts";
import type { Copy } from "../../render/world/model.ts";
import type { Palette } from "./palette.ts";
import type { Racer } from "./racers.ts";

/** The sea as one frame sees it, and the marks on it. */
export interface Water {
  camera: Camera;
  sea: HoverSurface;
  time: number;
  marks: Marks;
}

/** No ring is drawn further from the camera than this (m). */
const TOO_FAR = 160;
/** A wake is at its whitest from this speed (m/s). */
const FULL_CHURN_SPEED = 14;
/** The share of the water's slope by which a float leans. */
const LEAN = 0.6;

export function heightOf({ sea, time }: Water, x: number, z: number): number {
  return sea.heightAt(x, z, time);
}

/** Where something that floats at a spot is now. */
export function afloat(water: Water, x: number, z: number, heading = 0): Copy {
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  const y = heightOf(water, x, z);
  const pitch = LEAN * (heightOf(water, x + east, z + north) - y);
  return { x, y, z, heading, pitch, roll: LEAN * (y - heightOf(water, x + north, z - east)) };
}

/** How hard a bike stirs the water, from 0 to 1. */
export function churnOf({ Airborne, Hover }: HoverRun["stores"], entity: number): number {
  const speed = Math.hypot(Hover.vx[entity], Hover.vz[entity]);
  return Airborne.on[entity] === 1 ? 0 : Math.min(speed / FULL_CHURN_SPEED, 1);
}

/** A ring that lies on the water, `stretch` times as long along `heading`. Each band is a radius and an alpha. */
export function drape(
  water: Water,
  centre: { x: number; z: number; heading?: number },
  stretch: number,
  colour: number,
  bands: readonly (readonly [radius: number, alpha: number])[],
): void {
  const { camera, marks } = water;
  const [outer] = bands[bands.length - 1];
  const range = Math.hypot(centre.x - camera.x, centre.z - camera.z) - outer;
  if (range > TOO_FAR) return;
  const [east, north] = [Math.sin(centre.heading ?? 0), Math.cos(centre.heading ?? 0)];
  const sides = range < 25 * outer ? 24 : 10;
  strip(marks, sides + 1, (i) => {
    const across = Math.sin((TAU * i) / sides);
    const along = stretch * Math.cos((TAU * i) / sides);
    for (const band of bands) {
      const x = centre.x + band[0] * (along * east + across * north);
      const z = centre.z + band[0] * (along * north - across * east);
      corner(marks, x, heightOf(water, x, z), z, colour, band[1]);
    }
  });
}

/** The shade straight under a bike, which tells its height, and its downwash, which shows when it is too slow to leave a wake. */
export function drawUnderBike(
  water: Water,
  { stores }: HoverRun,
  { entity, placement }: Racer,
  { sea }: Palette,
): void {
  const height = placement.y - heightOf(water, placement.x, placement.z);
  const shade = 0.7 / (1 + 0.08 * Math.max(0, height));
  drape(water, placement, 1.6, sea.trough, [
    [0, shade],
    [0.55, 0.85 * shade],
    [1, 0],
  ]);
  const calm = stores.Airborne.on[entity] === 1 ? 0 : 1 - churnOf(stores, entity);
  for (const phase of calm > 0 ? [0, 0.5] : []) {
    const age = (0.7 * water.time + phase) % 1;
    drape(water, placement, 1.3, sea.foam, [
      [0.7 + 1.1 * age, 0],
      [0.95 + 1.1 * age, 3.5 * calm * age * (1 - age) ** 2],
    ]);
  }
}

/** Foam round something that stands in the water. It swells and ebbs. */
export function drawSurf(
  water: Water,
  { x, z, radius }: Record<"x" | "z" | "radius", number>,
  { sea }: Palette,
): void {
  const edge = 1.06 * radius + 0.7 + (0.2 + 0.04 * radius) * Math.sin(1.6 * water.time + x);
  drape(water, { x, z }, 1, sea.foam, [
    [0.8 * radius, 0.95],
    [edge, 0.55],
    [1.04 * edge + 0.2, 0],
  ]);
}
