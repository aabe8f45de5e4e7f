import { type Query, registerQuery, type World } from "bitecs";
import { spawn } from "../../system.ts";
import type { BmxComponents, BmxEvent } from "../components.ts";
import type { Ground } from "../ground.ts";
import { type BmxStart, initBmx } from "../place.ts";

/** What every BMX system is given. */
export interface BmxContext {
  world: World;
  components: BmxComponents;
  ground: Ground;
  emit?(event: BmxEvent): void;
}

export function queryBikes({ world, components }: BmxContext): Query {
  return registerQuery(world, [components.Bmx]);
}

/** Adds a bike to the world, and returns its entity. */
export function spawnBmx({ world, components, ground }: BmxContext, start?: BmxStart): number {
  const { Transform, Controls, Bmx, BmxStats } = components;
  return spawn(world, [Transform, Controls, Bmx, BmxStats], (bike) =>
    initBmx(components, bike, ground, start),
  );
}
