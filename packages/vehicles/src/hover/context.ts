import type { World } from "bitecs";
import { checkContext, inWorld, spawn } from "../context.ts";
import type { HoverTune } from "./bikes.ts";
import { type HoverStart, initHover } from "./place.ts";
import { createHoverSite, type HoverSite, type HoverSiteOptions } from "./site.ts";

/** What every hover system is given. */
export interface HoverContext extends HoverSite {
  readonly world: World;
}

export function createHoverContext({ world, ...options }: HoverSiteOptions & { world: World }): HoverContext {
  return inWorld(createHoverSite(options), world);
}

/** Adds a bike to the world, and returns its entity. */
export function spawnHover(context: HoverContext, start?: HoverStart & HoverTune): number {
  checkContext(context, "Hover");
  const { Transform, Controls, Hover, HoverProbes, BikeStats } = context.components;
  return spawn(context.world, [Transform, Controls, Hover, HoverProbes, BikeStats], (bike) =>
    initHover(context, bike, start),
  );
}
