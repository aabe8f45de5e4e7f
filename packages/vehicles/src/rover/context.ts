import type { World } from "bitecs";
import { type InWorld, inWorld, spawn } from "../context.ts";
import { initRover, type RoverStart } from "./place.ts";
import { createRoverSite, type RoverSite, type RoverSiteOptions } from "./site.ts";
import type { RoverTuning } from "./stats.ts";

/** What every rover system is given. */
export type RoverContext = RoverSite & InWorld;

export function createRoverContext({ world, ...options }: RoverSiteOptions & { world: World }): RoverContext {
  const site = createRoverSite(options);
  return inWorld(site, world, "Rover", [site.components.RoverStats], (rover) =>
    site.met.fill(0, rover * site.wordsEach, (rover + 1) * site.wordsEach),
  );
}

/** Adds a rover to the world, and returns its entity. */
export function spawnRover(context: RoverContext, start?: RoverStart & { stats?: RoverTuning }): number {
  return spawn(context, "Rover", (rover) => initRover(context, rover, start));
}
