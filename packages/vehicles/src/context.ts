// A context is a site in a bitecs world.
import {
  $internal,
  addComponents,
  addEntity,
  getAllEntities,
  getVersion,
  hasComponent,
  type InternalWorld,
  removeEntity,
  type World,
} from "bitecs";
import type { VehicleComponents } from "./components.ts";
import { type Fleet, keepObserving, stateOf, vehiclesOf } from "./fleet.ts";
import type { Outbox } from "./outbox.ts";
import { arrive } from "./pose.ts";
import type { Site, VehicleName } from "./site.ts";
import { showAnew } from "./view.ts";

/** What a context has that a site lacks. All but `world` is working space. */
export interface InWorld {
  readonly world: World;
  readonly fleet: Fleet;
  readonly outbox: Outbox;
}

export type Context<S extends Site<object>> = S & InWorld;

/** `stores` are the vehicle's components besides its own and the shared ones. `forget` clears what else it has. */
export function inWorld<S extends Site<VehicleComponents>>(
  site: S,
  world: World,
  name: VehicleName,
  stores: readonly object[],
  forget?: (entity: number) => void,
): Context<S> {
  if (!($internal in Object(world)))
    throw new TypeError("Give world, from bitecs's createWorld(). With no ECS, make a site.");
  if ((site.around?.obstacles?.world ?? world) !== world)
    throw new TypeError("These obstacles are of another world. Give createObstacles this one.");
  const { Transform, Controls, Airborne } = site.components;
  const kind = Reflect.get(site.components, name);
  const tag = {};
  const { outbox, view } = site as S & InWorld;
  const parts = [Transform, Controls, ...stores, kind];
  if (view?.Transform) parts.unshift(view.Transform);
  const fleet: Fleet = {
    name,
    components: { ...site.components, [`${name}Context`]: tag } as Fleet["components"],
    blocks: site.blocks,
    restored(): void {
      fleet.members = undefined;
      // A step that threw may have left events, of a tick that has now never happened.
      if (outbox.events.length > 0) outbox.events = [];
      keepObserving(fleet);
      if (!view) return;
      // The host's store is derived, so no snapshot holds it.
      for (const entity of vehiclesOf(fleet)) {
        addComponents(world, entity, parts);
        showAnew(view, entity);
      }
    },
    world,
    kind,
    parts,
    Airborne,
    tag,
    members: undefined,
    observed: undefined,
    unobserve: [],
    outbox,
    forget,
    copied: (entity) => arrive(site, entity),
  };
  stateOf(world).push(fleet);
  return Object.assign(site, { world, fleet, outbox });
}

/** Throws unless it is given a context for this vehicle. */
export function checkContext(context: Partial<InWorld>, name: VehicleName): void {
  if (context?.fleet?.name !== name)
    throw new TypeError(`Give the context that create${name}Context returns.`);
}

export function spawn(context: InWorld, name: VehicleName, init: (entity: number) => void): number {
  checkContext(context, name);
  return addWith(context.world, init);
}

/** Adds an entity for `init` to fill in. If that throws, none is left. */
export function addWith(world: World, init: (entity: number) => void): number {
  const entity = addEntity(world);
  try {
    // bitecs 0.4 keeps the version in an id's high bits, far past the end of any column.
    if (getVersion((world as InternalWorld)[$internal].entityIndex, entity) > 0)
      throw new RangeError(
        `Entity ${entity} is a versioned id, which fits no store. Make the world without withVersioning.`,
      );
    init(entity);
  } catch (error) {
    removeEntity(world, entity);
    throw error;
  }
  return entity;
}

/** Removes a context's vehicles, and all that it added to its world. */
export function removeContext({ world, fleet }: InWorld): void {
  const state = stateOf(world);
  if (!state.includes(fleet)) return;
  for (const entity of getAllEntities(world))
    if (hasComponent(world, entity, fleet.tag)) removeEntity(world, entity);
  for (const stop of fleet.unobserve) stop();
  state.splice(state.indexOf(fleet), 1);
}
