import { checkFinite, checkNames } from "../checks.ts";
import { clearEntity } from "../columns.ts";
import { hypot } from "../maths.ts";
import { clearPose, endPlace } from "../pose.ts";
import { checkVehicle, fromHost } from "../site.ts";
import { resolveStats, writeStats } from "../stats.ts";
import type { BmxComponents } from "./components.ts";
import type { BmxSite } from "./site.ts";
import { BMX_STATS, type BmxTuning } from "./stats.ts";

export interface BmxStart {
  /** Defaults to the first ground point, or to 0 on endless ground (units). */
  x?: number;
  /** Along the ground (units/s). */
  speed?: number;
}

const PLACE = ["x", "speed"];

/** Writes every field of a new bike. */
export function initBmx(site: BmxSite, bike: number, start: BmxStart & { stats?: BmxTuning } = {}): void {
  const { Controls, BmxStats } = site.components;
  checkNames(start, [...PLACE, "stats"], "part of a BMX's start");
  const { stats: tuning, ...given } = start;
  const place = readPlace(site, given);
  const stats = resolveStats(BMX_STATS, tuning);
  if (stats.bumps > 0 && !site.around)
    throw new RangeError("bumps needs a context with obstacles, even none.");
  clearEntity(bike, Controls, BmxStats);
  writeStats(BmxStats, bike, stats);
  setDown(site, bike, place);
  endPlace(site, bike, true);
}

/** Stands a bike on the ground, whatever it was doing. Its stats and controls stay. */
export function placeBmx(site: BmxSite, bike: number, start: BmxStart = {}): void {
  checkVehicle(site, bike);
  setDown(site, bike, readPlace(site, start));
}

/** Throws before anything is written, so that a refused start leaves a bike as it was. */
function readPlace(site: BmxSite, start: BmxStart): Required<BmxStart> {
  const { x = site.ground.points[0]?.[0] ?? 0, speed = 0 } = fromHost(site, start);
  checkNames(start, PLACE, "part of a BMX's place");
  checkFinite("A bike's", { x, speed });
  return { x, speed };
}

function setDown(site: BmxSite, bike: number, { x, speed }: Required<BmxStart>): void {
  const { components, ground } = site;
  const { Transform, Bmx } = components;
  clearPose(site, bike);
  clearEntity(bike, Bmx);
  Transform.x[bike] = x;
  Transform.y[bike] = ground.heightAt(x);
  Transform.pitch[bike] = ground.angleAt(x);
  Bmx.speed[bike] = speed;
  endPlace(site, bike);
}

/** Speed on the ground or in the air, negative when going backward. */
export function bmxSpeed({ Airborne, Bmx }: BmxComponents, bike: number): number {
  if (Airborne.on[bike] === 0) return Bmx.speed[bike];
  return hypot(Bmx.vx[bike], Bmx.vy[bike]) * (Bmx.vx[bike] < 0 ? -1 : 1);
}
