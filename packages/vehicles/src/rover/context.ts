import type { World } from "bitecs";
import { checkContext, inWorld, spawn } from "../context.ts";
import { initRover, type RoverStart } from "./place.ts";
import { createRoverSite, type RoverSite, type RoverSiteOptions } from "./site.ts";
import type { RoverTuning } from "./stats.ts";

/** What every rover system is given. */
export interface RoverContext extends RoverSite {
  readonly world: World;
}

export function createRoverContext({ world, ...options }: RoverSiteOptions & { world: World }): RoverContext {
  return inWorld(createRoverSite(options), world);
}

/** Adds a rover to the world, and returns its entity. */
export function spawnRover(context: RoverContext, start?: RoverStart & { stats?: RoverTuning }): number {
  checkContext(context, "Rover");
  const { Transform, Controls, Rover, RoverStats } = context.components;
  return spawn(context.world, [Transform, Controls, Rover, RoverStats], (rover) =>
    initRover(context, rover, start),
  );
}
