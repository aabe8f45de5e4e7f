import { cos, sin } from "../maths.ts";
import type { BmxComponents } from "./components.ts";
import { startFlight } from "./launch.ts";
import type { BmxSite } from "./site.ts";

/** A bike's velocity along x and y (units/s). */
export function vxOf({ Transform, Airborne, Bmx }: BmxComponents, bike: number): number {
  return Airborne.on[bike] === 1 ? Bmx.vx[bike] : Bmx.speed[bike] * cos(Transform.pitch[bike]);
}

export function vyOf({ Transform, Airborne, Bmx }: BmxComponents, bike: number): number {
  return Airborne.on[bike] === 1 ? Bmx.vy[bike] : Bmx.speed[bike] * sin(Transform.pitch[bike]);
}

/**
 * Adds to a bike's velocity. On the ground only the part along it acts, unless the part away from it is more than
 * gravity would take back in `hold` seconds. A loop keeps its hold, and a stranded bike stays where it is.
 */
export function kickBmx(site: BmxSite, bike: number, vx: number, vy: number, hold: number): void {
  const { Transform, Airborne, Bmx, BmxStats } = site.components;
  if (Bmx.stranded[bike] === 1) return;
  if (Airborne.on[bike] === 0) {
    const run = cos(Transform.pitch[bike]);
    const rise = sin(Transform.pitch[bike]);
    if (Bmx.loopRadius[bike] > 0 || !(vy * run - vx * rise > BmxStats.gravity[bike] * run * hold)) {
      Bmx.speed[bike] += vx * run + vy * rise;
      return;
    }
    leaveGround(site, bike);
  }
  Bmx.vx[bike] += vx;
  Bmx.vy[bike] += vy;
}

export function leaveGround({ components, world, emit }: BmxSite, bike: number): void {
  components.Bmx.vx[bike] = vxOf(components, bike);
  components.Bmx.vy[bike] = vyOf(components, bike);
  const event = startFlight(components, bike, world);
  emit?.(event);
}
