// A vehicle's order of work is one table. The systems of a world and the step of a site are both made from it.
import { commitRemovals, type Query, type World } from "bitecs";
import { checkNames, checkStep } from "./checks.ts";
import type { Column } from "./columns.ts";
import { type Context, checkContext, type InWorld } from "./context.ts";
import { vehiclesOf } from "./fleet.ts";
import { deliver } from "./outbox.ts";
import type { Site, VehicleName } from "./site.ts";

/** Advances part of a world by `dt` seconds. Any fixed rate from 30 Hz will do. */
export type System = (dt: number) => void;

/** What runs in a system's place: one system, or several in order. An empty list leaves it out. */
export type Replacement<C> = ((context: C) => System) | readonly ((context: C) => System)[];

/** One job, done to each of a list of vehicles. A system is a pass over the members of a query. */
export type Pass<S> = (site: S, entities: readonly number[], dt: number) => void;

/** Every vehicle's `gravity` is above 0, so an index with none was never written, and is refused. */
type SiteStep<S> = (site: S, gravity: Column, indexes: readonly number[], dt: number) => void;

export interface Schedule<S> {
  readonly vehicle: VehicleName;
  /** In the order that they run, each under its system's name. */
  readonly passes: Record<string, Pass<S>>;
  /** For a pass that does several jobs, the smaller passes that together do the same. */
  readonly parts?: Record<string, Record<string, Pass<S>>>;
}

/** The entities of a held query. `query()` looks its terms up on every call, which costs more than a tick. */
export function membersOf(world: World, query: Query): readonly number[] {
  if (query.toRemove.dense.length > 0) commitRemovals(world);
  return query.dense as number[];
}

export function createSystem<C extends Context<Site<object>>>(
  context: C,
  vehicle: VehicleName,
  pass: Pass<NoInfer<C>>,
): System {
  return systemOf(context, vehicle, (dt: number): void => {
    pass(context, beginPass(context, dt), dt);
    deliver(context.outbox);
  });
}

/** Marks a system with its world, so that a simulation of another, whose snapshots would miss it, can refuse it. */
export function systemOf(context: InWorld, vehicle: VehicleName, system: System): System {
  checkContext(context, vehicle);
  return Object.assign(system, { world: context.world });
}

/** The vehicles that a system is to step. Events wait from here until `deliver`. Throws if `dt` is no step. */
export function beginPass({ fleet, outbox }: InWorld, dt: number): readonly number[] {
  checkStep(dt);
  outbox.isHeld = true;
  return vehiclesOf(fleet);
}

/** A schedule's systems in order. One is taken apart only if a part of it is replaced, since whole it is faster. */
export function createSystems<C extends Context<Site<object>>>(
  context: C,
  { vehicle, passes, parts = {} }: Schedule<NoInfer<C>>,
  replacements: Partial<Record<string, Replacement<C>>>,
): System[] {
  const partsOf = (name: string): string[] => Object.keys(parts[name] ?? {});
  const names = Object.keys(passes).flatMap((name) => [name, ...partsOf(name)]);
  checkNames(replacements, names, "one of this vehicle's systems");
  const systems = Object.entries(passes).flatMap(function systemsFor([name, pass]): System[] {
    const replacement = replacements[name];
    const part = partsOf(name).find((each) => replacements[each]);
    if (part && replacement)
      throw new RangeError(`${part} is a part of ${name}. Replace the part or the whole, and not both.`);
    if (part) return Object.entries(parts[name]).flatMap(systemsFor);
    if (replacement) return [replacement].flat().map((create) => create(context));
    return [createSystem(context, vehicle, pass)];
  });
  if (!context.view) return systems;
  return [createSystem(context, vehicle, remember), ...systems, createSystem(context, vehicle, show)];
}

function remember({ view }: Site<object>, entities: readonly number[]): void {
  for (const entity of entities) view?.remember?.(entity);
}

function show({ view }: Site<object>, entities: readonly number[]): void {
  for (const entity of entities) view?.show(entity);
}

/** Makes the step that runs a schedule with no ECS. */
export function createSiteStep<S extends Site<object>>({ vehicle, passes }: Schedule<S>): SiteStep<S> {
  const inOrder = Object.values(passes);
  return (site, gravity, indexes, dt) => {
    checkStep(dt);
    for (let i = 0; i < indexes.length; i++) {
      if (!(gravity[indexes[i]] > 0))
        throw new RangeError(`There is no vehicle at index ${indexes[i]}. Call init${vehicle} on it first.`);
    }
    const { outbox, view } = site as S & Pick<InWorld, "outbox">;
    outbox.isHeld = true;
    if (view) remember(site, indexes);
    for (let i = 0; i < inOrder.length; i++) inOrder[i](site, indexes, dt);
    if (view) show(site, indexes);
    // Last, since the host may answer by changing `indexes`.
    deliver(outbox);
  };
}
