// Which entities of a bitecs world are obstacles, as the host adds, copies, removes and resets them.
import {
  $internal,
  hasComponent,
  type InternalWorld,
  observe,
  onAdd,
  onGet,
  onRemove,
  onSet,
  Prefab,
  query,
  type World,
} from "bitecs";
import { type Column, checkFits, copyEntity } from "../columns.ts";
import { type Fleet, stateOf } from "../fleet.ts";
import { forgetEntity } from "../outbox.ts";
import { write } from "../view.ts";
import type { Obstacle } from "./components.ts";
import { admit, drop, enter, type Filing, SETTLING, watch } from "./filing.ts";

/** A key that no observer of the host's can have. */
const COPY_OF = Symbol("prefab");

/** Nothing meets a prefab. */
export function isInPlay(world: World, entity: number, Obstacle: Obstacle): boolean {
  return hasComponent(world, entity, Obstacle) && !hasComponent(world, entity, Prefab);
}

/** Returns the function that makes sure that the world is observed. */
export function listenerTo(world: World, filing: Filing): () => void {
  const { components, places } = filing;
  const { Obstacle } = components;
  let observed: object | undefined;

  function added(entity: number): void {
    checkFits(entity, Obstacle.kind);
    admit(filing, entity);
    watch(filing, entity, SETTLING);
  }

  function removed(entity: number): void {
    drop(filing, entity);
    Obstacle.kind[entity] = 0;
    for (const { outbox } of stateOf(world) as Partial<Fleet>[]) if (outbox) forgetEntity(outbox, entity);
  }

  function copied(entity: number, data?: { [COPY_OF]?: number }): void {
    const prefab = data?.[COPY_OF];
    if (prefab === undefined) return;
    copyEntity(prefab, entity, Obstacle);
    for (const column of [places.x, places.y, places.z]) write(column as Column, entity, column[prefab]);
    if (isInPlay(world, entity, Obstacle)) enter(filing, entity);
  }

  return (): void => {
    // `resetWorld` replaces the queries, and drops every observer and entity without a word.
    const { queries } = (world as InternalWorld)[$internal];
    if (queries === observed) return;
    observed = queries;
    Obstacle.kind.forEach((kind, entity) => {
      if (kind !== 0 && !hasComponent(world, entity, Obstacle)) removed(entity);
    });
    for (const entity of query(world, [Obstacle])) added(entity);
    observe(world, onAdd(Obstacle), added);
    observe(world, onRemove(Obstacle), removed);
    // `IsA` hands what the prefab's getter returns to the instance's setter.
    observe(world, onGet(Obstacle), (prefab) => ({ [COPY_OF]: prefab }));
    observe(world, onSet(Obstacle), copied);
  };
}
