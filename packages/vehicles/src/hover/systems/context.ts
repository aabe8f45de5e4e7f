import { type Query, registerQuery, type World } from "bitecs";
import { spawn, tagAirborne } from "../../system.ts";
import type { HoverTune } from "../bikes.ts";
import type { EmitHover, HoverComponents } from "../components.ts";
import { type HoverStart, initHover } from "../place.ts";
import type { Posts } from "../posts.ts";
import type { HoverSurface } from "../surface.ts";

/** What every hover system is given. */
export interface HoverContext {
  world: World;
  components: HoverComponents;
  surface: HoverSurface;
  /** What there is to bump off, besides other bikes. */
  posts?: Posts;
  emit?: EmitHover;
}

export function queryHoverBikes({ world, components }: HoverContext): Query {
  return registerQuery(world, [components.Hover]);
}

/** Adds a bike to the world, and returns its entity. */
export function spawnHover(
  { world, components, surface }: HoverContext,
  start?: HoverStart & HoverTune,
): number {
  const { Transform, Controls, Airborne, Hover, HoverProbes, BikeStats } = components;
  const bike = spawn(world, [Transform, Controls, Hover, HoverProbes, BikeStats], (entity) =>
    initHover(components, entity, surface, start),
  );
  tagAirborne(world, Airborne, bike);
  return bike;
}
