import {
  $internal,
  addComponent,
  addComponents,
  addEntity,
  commitRemovals,
  entityExists,
  type Query,
  removeComponent,
  removeEntity,
  type World,
} from "bitecs";
import { checkNames } from "./checks.ts";
import type { Airborne, VehicleComponents } from "./components.ts";
import type { Site } from "./site.ts";

/** Advances part of a world by `dt` seconds. Any fixed rate from 30 Hz will do. */
export type System = (dt: number) => void;

/** The entities of a held query. `query()` looks its terms up on every call, which costs more than a tick. */
export function membersOf(world: World, query: Query): readonly number[] {
  if (query.toRemove.dense.length > 0) commitRemovals(world);
  return query.dense as number[];
}

/** Brings an entity's membership of `Airborne` into line with its flag. */
export function tagAirborne(world: World, Airborne: Airborne, entity: number): void {
  // The host may have removed it on hearing of its take-off or landing.
  if (!entityExists(world, entity)) return;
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

/** Makes a site into a context. */
export function inWorld<S extends Site<VehicleComponents>>(
  site: S,
  world: World,
): S & { readonly world: World } {
  if (!($internal in Object(world)))
    throw new TypeError(
      "Give world, as made by bitecs's createWorld(). A host with no ECS makes a site instead.",
    );
  const placed = (entity: number): void => tagAirborne(world, site.components.Airborne, entity);
  return Object.assign(site, { world, placed });
}

/** Makes a schedule's systems in its order, each from its replacement if it has one. */
export function createSchedule<Context, Name extends string>(
  schedule: Record<Name, (context: Context) => System>,
  context: Context,
  replacements: Partial<Record<Name, (context: Context) => System>>,
): System[] {
  const names = Object.keys(schedule) as Name[];
  checkNames(replacements, names, "one of this vehicle's systems");
  return names.map((name) => (replacements[name] ?? schedule[name])(context));
}

/** Throws unless it is given a context for the vehicle whose component is `name`: Bmx, Rover or Hover. */
export function checkContext(context: Site<object> & { world: World }, name: string): void {
  if (!(context?.world && name in Object(context.components)))
    throw new TypeError(`Give the context that create${name}Context({ world, components, … }) returns.`);
}
