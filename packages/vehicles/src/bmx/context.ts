import type { World } from "bitecs";
import { type InWorld, inWorld, spawn } from "../context.ts";
import { type BmxStart, initBmx } from "./place.ts";
import { type BmxSite, type BmxSiteOptions, createBmxSite } from "./site.ts";
import type { BmxTuning } from "./stats.ts";

/** What every BMX system is given. */
export type BmxContext = BmxSite & InWorld;

export function createBmxContext({ world, ...options }: BmxSiteOptions & { world: World }): BmxContext {
  const site = createBmxSite(options);
  return inWorld(site, world, "Bmx", [site.components.BmxStats]);
}

/** Adds a bike to the world, and returns its entity. */
export function spawnBmx(context: BmxContext, start?: BmxStart & { stats?: BmxTuning }): number {
  return spawn(context, "Bmx", (bike) => initBmx(context, bike, start));
}
