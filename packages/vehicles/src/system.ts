import {
  addComponent,
  addComponents,
  addEntity,
  commitRemovals,
  type Query,
  removeComponent,
  removeEntity,
  type World,
} from "bitecs";
import type { Airborne } from "./components.ts";

/** Advances part of a world by `dt` seconds. Any fixed rate from 30 Hz will do. */
export type System = (dt: number) => void;

/** The entities of a held query. `query()` looks its terms up on every call, which costs more than a tick. */
export function membersOf(world: World, query: Query): readonly number[] {
  commitRemovals(world);
  return query.dense as number[];
}

/** Brings an entity's membership of `Airborne` into line with its flag. */
export function tagAirborne(world: World, Airborne: Airborne, entity: number): void {
  if (Airborne.on[entity] === 1) addComponent(world, entity, Airborne);
  else removeComponent(world, entity, Airborne);
}

/** Adds an entity with `components`, once `init` has written its fields. If `init` throws, none is left. */
export function spawn(world: World, components: object[], init: (entity: number) => void): number {
  const entity = addEntity(world);
  try {
    init(entity);
  } catch (error) {
    removeEntity(world, entity);
    throw error;
  }
  addComponents(world, entity, components);
  return entity;
}
