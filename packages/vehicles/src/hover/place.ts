import { clearEntity } from "../columns.ts";
import { wrapAngle } from "../maths.ts";
import { writeStats } from "../stats.ts";
import { type HoverTune, resolveTune } from "./bikes.ts";
import { type HoverComponents, PORT, STARBOARD } from "./components.ts";
import { isOutOfReach } from "./landing.ts";
import { readHoverProbes } from "./probes.ts";
import { faceHover } from "./steer.ts";
import { poseHover } from "./step.ts";
import type { HoverSurface } from "./surface.ts";

/** Bow, stern, port and starboard: a cross of 1.6 by 0.8 m. */
const PROBE_OFFSETS = [0.8, -0.8, -0.4, 0.4];

export interface HoverStart {
  x?: number;
  z?: number;
  heading?: number;
  speed?: number;
  /** Clearance over the surface. Defaults to `hoverHeight`. */
  height?: number;
  /** The boost meter, from 0 to 1. */
  meter?: number;
}

/** Writes every field of a new bike. */
export function initHover(
  bikes: HoverComponents,
  bike: number,
  surface: HoverSurface,
  start: HoverStart & HoverTune = {},
): void {
  const stats = resolveTune(start);
  clearEntity(bike, bikes.Controls, bikes.BikeStats);
  writeStats(bikes.BikeStats, bike, stats);
  placeHover(bikes, bike, surface, start);
}

/** Sets a bike over the surface and parallel to it, whatever it was doing. Its stats and controls stay. */
export function placeHover(
  bikes: HoverComponents,
  bike: number,
  surface: HoverSurface,
  start: HoverStart,
): void {
  const { Transform, Airborne, Hover, HoverProbes, BikeStats } = bikes;
  const { x = 0, z = 0, heading = 0, speed = 0, meter = 0, height = BikeStats.hoverHeight[bike] } = start;
  clearEntity(bike, Transform, Airborne, Hover, ...HoverProbes);
  for (const [i, probe] of HoverProbes.entries()) probe.offset[bike] = PROBE_OFFSETS[i];
  Transform.x[bike] = x;
  Transform.z[bike] = z;
  Transform.heading[bike] = wrapAngle(heading);
  faceHover(bikes, bike);
  Hover.meter[bike] = meter;
  Hover.vx[bike] = speed * Hover.forwardX[bike];
  Hover.vz[bike] = speed * Hover.forwardZ[bike];

  // The first reading finds the surface. The second finds the hull on it, with nothing yet moving.
  readHoverProbes(bikes, bike, surface, 1);
  const across = HoverProbes[STARBOARD].surface[bike] - HoverProbes[PORT].surface[bike];
  Transform.y[bike] = surface.heightAt(x, z, surface.clock[0]) + height;
  Hover.bowTilt[bike] = Hover.slope[bike];
  Hover.sideTilt[bike] = across / (PROBE_OFFSETS[STARBOARD] - PROBE_OFFSETS[PORT]);
  poseHover(bikes, bike);
  readHoverProbes(bikes, bike, surface, 1);
  Airborne.on[bike] = isOutOfReach(bikes, bike) ? 1 : 0;
}
