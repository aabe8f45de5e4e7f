// A context is a site in a bitecs world.
import { $internal, addComponents, addEntity, removeEntity, type World } from "bitecs";
import type { Site, VehicleName } from "./site.ts";

export type Context<S extends Site<object>> = S & { readonly world: World };

export function inWorld<S extends Site<object>>(site: S, world: World): Context<S> {
  if (!($internal in Object(world)))
    throw new TypeError(
      "Give world, as made by bitecs's createWorld(). A host with no ECS makes a site instead.",
    );
  return Object.assign(site, { world });
}

/** Throws unless it is given a context for this vehicle. */
export function checkContext(context: Site<object>, name: VehicleName): void {
  if (!(context?.world && name in Object(context.components)))
    throw new TypeError(`Give the context that create${name}Context({ world, components, … }) returns.`);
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
