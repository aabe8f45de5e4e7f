import { setAirborne } from "../airborne.ts";
import { checkFinite, checkNames } from "../checks.ts";
import { clearEntity } from "../columns.ts";
import { wrapAngle } from "../maths.ts";
import { clearPose, endPlace } from "../pose.ts";
import { checkVehicle, fromHost } from "../site.ts";
import { writeStats } from "../stats.ts";
import { type HoverTune, resolveTune } from "./bikes.ts";
import { PORT, STARBOARD } from "./components.ts";
import { isOutOfReach } from "./landing.ts";
import { poseHover } from "./pose.ts";
import { recordProbePlaces, recordProbes, sampleUnderProbes } from "./probes.ts";
import type { HoverSite } from "./site.ts";

/** Bow, stern, port and starboard: a cross of 1.6 by 0.8 m. */
const PROBE_OFFSETS = [0.8, -0.8, -0.4, 0.4];

export interface HoverStart {
  /** m. */
  x?: number;
  z?: number;
  /** rad. */
  heading?: number;
  /** Along the heading (m/s). */
  speed?: number;
  /** Clearance over the surface (m). Defaults to `hoverHeight`. */
  height?: number;
  /** The boost meter, from 0 to 1. */
  meter?: number;
}

const PLACE = ["x", "z", "heading", "speed", "height", "meter"];

/** Writes every field of a new bike. */
export function initHover(site: HoverSite, bike: number, start: HoverStart & HoverTune = {}): void {
  const { Controls, Hover, BikeStats } = site.components;
  checkNames(start, [...PLACE, "bike", "stats"], "part of a hover bike's start");
  const { bike: name, stats: tuning, ...given } = start;
  const stats = resolveTune({ bike: name, stats: tuning });
  const place = readPlace(site, given, stats.hoverHeight);
  clearEntity(bike, Controls, BikeStats);
  writeStats(BikeStats, bike, stats);
  setDown(site, bike, place);
  Hover.startFor[bike] = stats.startWindow;
  endPlace(site, bike, true);
}

/** Sets a bike over the surface and parallel to it, whatever it was doing. Its stats and controls stay. */
export function placeHover(site: HoverSite, bike: number, start: HoverStart = {}): void {
  checkVehicle(site, bike);
  setDown(site, bike, readPlace(site, start, site.components.BikeStats.hoverHeight[bike]));
}

function readPlace(site: HoverSite, start: HoverStart, hoverHeight: number): Required<HoverStart> {
  const { x = 0, z = 0, heading = 0, speed = 0, meter = 0, height = hoverHeight } = fromHost(site, start);
  checkNames(start, PLACE, "part of a hover bike's place");
  checkFinite("A bike's", { x, z, heading, speed, height });
  if (!(meter >= 0 && meter <= 1))
    throw new RangeError(`A bike's meter is ${meter}. Give a value from 0 to 1.`);
  return { x, z, heading, speed, meter, height };
}

function setDown(
  site: HoverSite,
  bike: number,
  { x, z, heading, speed, meter, height }: Required<HoverStart>,
): void {
  const { components: bikes, surface } = site;
  const { Transform, Airborne, Hover, HoverProbes } = bikes;
  clearPose(site, bike);
  clearEntity(bike, Hover, ...HoverProbes);
  for (const [i, probe] of HoverProbes.entries()) probe.offset[bike] = PROBE_OFFSETS[i];
  Transform.x[bike] = x;
  Transform.z[bike] = z;
  Transform.heading[bike] = wrapAngle(heading);
  poseHover(site, bike);
  Hover.meter[bike] = meter;
  Hover.vx[bike] = speed * Hover.forwardX[bike];
  Hover.vz[bike] = speed * Hover.forwardZ[bike];

  // The first reading finds the surface. The second finds the hull on it, with nothing yet moving.
  sampleUnderProbes(site, bike);
  recordProbes(site, bike, 1);
  const across = HoverProbes[STARBOARD].surface[bike] - HoverProbes[PORT].surface[bike];
  Transform.y[bike] = surface.heightAt(x, z, surface.clock[0]) + height;
  Hover.bowTilt[bike] = Hover.slope[bike];
  Hover.sideTilt[bike] = across / (PROBE_OFFSETS[STARBOARD] - PROBE_OFFSETS[PORT]);
  poseHover(site, bike);
  sampleUnderProbes(site, bike);
  recordProbes(site, bike, 1);
  recordProbePlaces(site, bike);
  setAirborne(Airborne, bike, isOutOfReach(bikes, bike), site.world);
  endPlace(site, bike);
}
