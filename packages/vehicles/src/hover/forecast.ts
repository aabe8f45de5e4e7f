import { checkStep } from "../checks.ts";
import type { Column } from "../columns.ts";
import { createHoverComponents, type HoverComponents, PRESS } from "./components.ts";
import { judgeLanding, type LandingVerdict } from "./landing.ts";
import { stepHover } from "./schedule.ts";
import type { SoloSite } from "./site.ts";

/** Where and when a flight comes down (m, s), the surface's rise over run there, and how it will be judged. */
export interface LandingForecast extends LandingVerdict {
  x: number;
  y: number;
  z: number;
  seconds: number;
  slope: number;
}

/** It gives up on a longer fall (s). */
const LONGEST = 20;
const STAND_IN = 1;

let standIns: HoverComponents | undefined;

/**
 * The end of a bike's flight if the stick is let go now, or undefined if it is not flying. It flies a stand-in by
 * steps of `dt`, so it is exact, but for bumps with posts and other bikes.
 */
export function forecastLanding(
  { components, surface }: SoloSite,
  bike: number,
  dt = 1 / 120,
): LandingForecast | undefined {
  checkStep(dt);
  if (components.Airborne.on[bike] === 0) return undefined;
  standIns ??= createHoverComponents(STAND_IN);
  copyBike(components, bike, standIns);
  const { Transform, Controls, Hover } = standIns;
  Controls.steer[STAND_IN] = Controls.lean[STAND_IN] = 0;
  if (Hover.press[STAND_IN] > PRESS.drift) Controls.drift[STAND_IN] = 0;
  const now = surface.clock[0];
  try {
    for (let steps = 1; steps * dt <= LONGEST; steps++) {
      surface.clock[0] += dt;
      if (!stepHover(standIns, STAND_IN, surface, dt)) continue;
      const [x, z, slope] = [Transform.x[STAND_IN], Transform.z[STAND_IN], Hover.slope[STAND_IN]];
      const y = surface.heightAt(x, z, surface.clock[0]);
      return { x, y, z, seconds: steps * dt, slope, ...judgeLanding(standIns, STAND_IN) };
    }
    return undefined;
  } finally {
    surface.clock[0] = now;
  }
}

/** It walks the stand-in's stores, since a host may have added to the bike's. */
function copyBike(from: object, bike: number, to: object): void {
  for (const [name, store] of Object.entries(to)) {
    const source = Reflect.get(from, name);
    if (store instanceof Float64Array) store[STAND_IN] = (source as Column)[bike];
    else copyBike(source, bike, store);
  }
}
