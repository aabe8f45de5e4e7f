import type { World } from "bitecs";
import { checkContext, inWorld, spawn } from "../context.ts";
import { type BmxStart, initBmx } from "./place.ts";
import { type BmxSite, type BmxSiteOptions, createBmxSite } from "./site.ts";
import type { BmxTuning } from "./stats.ts";

/** What every BMX system is given. */
export interface BmxContext extends BmxSite {
  readonly world: World;
}

export function createBmxContext({ world, ...options }: BmxSiteOptions & { world: World }): BmxContext {
  return inWorld(createBmxSite(options), world);
}

/** Adds a bike to the world, and returns its entity. */
export function spawnBmx(context: BmxContext, start?: BmxStart & { stats?: BmxTuning }): number {
  checkContext(context, "Bmx");
  const { Transform, Controls, Bmx, BmxStats } = context.components;
  return spawn(context.world, [Transform, Controls, Bmx, BmxStats], (bike) => initBmx(context, bike, start));
}
