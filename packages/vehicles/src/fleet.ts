// Which entities of a bitecs world are one context's vehicles, as the host adds, copies, removes and resets them.
import {
  $internal,
  addComponents,
  hasComponent,
  type InternalWorld,
  observe,
  onAdd,
  onGet,
  onRemove,
  onSet,
  query,
  removeComponent,
  type World,
} from "bitecs";
import { copyEntity } from "./columns.ts";
import type { Airborne } from "./components.ts";
import { forgetEntity, type Outbox } from "./outbox.ts";
import type { VehicleName } from "./site.ts";

/** What a simulation snapshots, beyond what it was given. `hangtime/sim` reads the list by its symbol. */
export interface WorldState {
  readonly name: string;
  readonly components: Readonly<Record<string, object>>;
  readonly blocks: readonly (Float64Array | Uint32Array)[];
  restored?(): void;
}

export interface Fleet extends WorldState {
  readonly name: VehicleName;
  readonly world: World;
  /** The vehicle's own component, and all that each of them has. */
  readonly kind: object;
  readonly parts: readonly object[];
  readonly Airborne: Airborne;
  /** Tells these vehicles from those of another context on the same stores. */
  readonly tag: object;
  /** In order of id, so that no result depends on the order in which they came. Undefined when out of date. */
  members: readonly number[] | undefined;
  /** The world's queries when it was last observed. `resetWorld` replaces them, and drops every observer. */
  observed: object | undefined;
  unobserve: (() => void)[];
  readonly outbox: Outbox;
  /** Clears what the context keeps of an entity outside its components. */
  readonly forget?: (entity: number) => void;
  /** Called once an entity has inherited a prefab's fields. */
  copied(entity: number): void;
}

const STATE = Symbol.for("hangtime.state");

export function stateOf(world: World & { [STATE]?: WorldState[] }): WorldState[] {
  world[STATE] ??= [];
  return world[STATE];
}

export function vehiclesOf(fleet: Fleet): readonly number[] {
  keepObserving(fleet);
  return fleet.members ?? listMembers(fleet);
}

export function keepObserving(fleet: Fleet): void {
  if (fleet.observed !== queriesOf(fleet)) observeFleet(fleet);
}

/** Takes an entity from any other context of its kind. A new one is given a vehicle's components. */
export function joinFleet(fleet: Fleet, entity: number, isNew?: boolean): void {
  const { world, tag } = fleet;
  if (!stateOf(world).includes(fleet)) throw new Error("This context has been removed. Make another.");
  keepObserving(fleet);
  if (!hasComponent(world, entity, tag)) {
    for (const other of fleetsLike(fleet)) {
      removeComponent(world, entity, other.tag);
      other.members = undefined;
    }
    addComponents(world, entity, tag);
  }
  if (!isNew) return;
  forgetEverywhere(fleet, entity);
  addComponents(world, entity, ...fleet.parts);
}

/** Whether it is a vehicle of this fleet's kind, whoever steps it. */
export function isVehicle({ world, kind }: Fleet, entity: number): boolean {
  return hasComponent(world, entity, kind);
}

/** Whether a context on this fleet's stores has made a vehicle of it, though it may be paused. */
export function hasJoined(fleet: Fleet, entity: number): boolean {
  const { world } = fleet;
  return (
    hasComponent(world, entity, fleet.tag) ||
    fleetsLike(fleet).some(({ tag }) => hasComponent(world, entity, tag))
  );
}

function queriesOf({ world }: Fleet): object {
  return (world as InternalWorld)[$internal].queries;
}

function fleetsLike({ world, kind }: Fleet): Fleet[] {
  return (stateOf(world) as Fleet[]).filter((other) => other.kind === kind);
}

/** Its id may have been another vehicle's, in a context that it is later handed to. */
function forgetEverywhere(fleet: Fleet, entity: number): void {
  for (const { forget } of fleetsLike(fleet)) forget?.(entity);
}

function observeFleet(fleet: Fleet): void {
  const { world, kind, tag, outbox } = fleet;
  outbox.events = [];
  fleet.observed = queriesOf(fleet);
  fleet.members = undefined;
  fleet.unobserve = [
    observe(world, onAdd(kind), () => {
      fleet.members = undefined;
    }),
    observe(world, onRemove(kind), (entity) => {
      fleet.members = undefined;
      forgetEntity(outbox, entity);
    }),
    // `IsA` hands what the prefab's getter returns to the instance's setter.
    observe(world, onGet(tag), (prefab) => ({ prefab })),
    observe(world, onSet(tag), (entity, { prefab }) => {
      copyEntity(prefab, entity, fleet.Airborne, ...fleet.parts);
      forgetEverywhere(fleet, entity);
      fleet.copied(entity);
    }),
  ];
}

function listMembers(fleet: Fleet): readonly number[] {
  const { world, name } = fleet;
  const fleets = fleetsLike(fleet);
  const members = (query(world, [fleet.kind]) as number[]).filter((entity) => {
    const owner = fleets.find(({ tag }) => hasComponent(world, entity, tag));
    if (!owner)
      throw new Error(
        `Entity ${entity} has ${name}, but no context. Call init${name} on it, or on its prefab.`,
      );
    return owner === fleet;
  });
  fleet.members = members.sort((a, b) => a - b);
  return members;
}
