import { boostHover } from "./boost.ts";
import { driftHover } from "./drift.ts";
import { pumpHover } from "./pump.ts";
import type { SoloSite } from "./site.ts";
import { startHover } from "./start.ts";
import { trickHover } from "./trick.ts";

/** What the rider sets off: a timed start, a pump, a trick, a drift and the boost. */
export function controlHover(site: SoloSite, bike: number, dt: number): void {
  const { Hover, BikeStats } = site.components;
  if (Hover.startFor[bike] > 0) startHover(site, bike, dt);
  if (BikeStats.pump[bike] > 0) pumpHover(site, bike, dt);
  if (BikeStats.trickRate[bike] > 0) trickHover(site, bike, dt);
  driftHover(site, bike, dt);
  boostHover(site, bike, dt);
}
