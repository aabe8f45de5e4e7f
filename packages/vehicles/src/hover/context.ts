import type { World } from "bitecs";
import { type InWorld, inWorld, spawn } from "../context.ts";
import type { HoverTune } from "./bikes.ts";
import { type HoverStart, initHover } from "./place.ts";
import { createHoverSite, type HoverSite, type HoverSiteOptions } from "./site.ts";

/** What every hover system is given. */
export type HoverContext = HoverSite & InWorld;

export function createHoverContext({ world, ...options }: HoverSiteOptions & { world: World }): HoverContext {
  const site = createHoverSite(options);
  return inWorld(site, world, "Hover", [site.components.HoverProbes, site.components.BikeStats]);
}

/** Adds a bike to the world, and returns its entity. */
export function spawnHover(context: HoverContext, start?: HoverStart & HoverTune): number {
  return spawn(context, "Hover", (bike) => initHover(context, bike, start));
}
