import { clearEntity } from "../columns.ts";
import { hypot } from "../maths.ts";
import { resolveStats, writeStats } from "../stats.ts";
import type { BmxComponents } from "./components.ts";
import type { Ground } from "./ground.ts";
import { BMX_STATS, type BmxTuning } from "./stats.ts";

export interface BmxStart {
  /** Defaults to the first ground point. */
  x?: number;
  speed?: number;
  stats?: BmxTuning;
}

/** Writes every field of a new bike. */
export function initBmx(bikes: BmxComponents, bike: number, ground: Ground, start: BmxStart = {}): void {
  const stats = resolveStats(BMX_STATS, start.stats);
  clearEntity(bike, bikes.Controls, bikes.BmxStats);
  writeStats(bikes.BmxStats, bike, stats);
  placeBmx(bikes, bike, ground, start.x ?? ground.x[0], start.speed ?? 0);
}

/** Stands a bike on the ground, whatever it was doing. Its stats and controls stay. */
export function placeBmx(bikes: BmxComponents, bike: number, ground: Ground, x: number, speed: number): void {
  const { Transform, Airborne, Bmx } = bikes;
  clearEntity(bike, Transform, Airborne, Bmx);
  Transform.x[bike] = x;
  Transform.y[bike] = ground.heightAt(x);
  Transform.pitch[bike] = ground.angleAt(x);
  Bmx.speed[bike] = speed;
}

/** Speed on the ground or in the air, negative when going backward. */
export function bmxSpeed({ Airborne, Bmx }: BmxComponents, bike: number): number {
  if (Airborne.on[bike] === 0) return Bmx.speed[bike];
  return hypot(Bmx.vx[bike], Bmx.vy[bike]) * (Bmx.vx[bike] < 0 ? -1 : 1);
}
