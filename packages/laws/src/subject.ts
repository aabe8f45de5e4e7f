import { addComponents } from "bitecs";
import type { Run } from "hangtime/modes";
import type { NumberArray } from "hangtime/sim";
import type { Replacement, System } from "hangtime/vehicles";
import { checkNames, checkStep } from "hangtime/vehicles/internal";
import type { Law } from "./law.ts";

/** A vehicle's context, with what the subject brought to it. */
type Equipped<Context, Components, State> = Context & { components: Components } & State;

/** What every vehicle's laws can be pointed at, beside its `stats` and its terrain. */
export interface Subject<Name extends string, Context, Components, State> {
  /** Seconds a tick. */
  dt?: number;
  /** Makes your own stores, by name. They join `context.components`, and every vehicle is given them. */
  components?(capacity: number): Components;
  /** Makes your state that belongs to no entity, as typed arrays by name. They become fields of the context. */
  state?(): State;
  /** Gives your stores their first values, for each vehicle. */
  spawn?(context: Equipped<Context, Components, State>, vehicle: number): void;
  /** In place of the vehicle's own, by name. */
  systems?: Partial<Record<Name, Replacement<Equipped<Context, Components, State>>>>;
  /** More systems, to run first and last in each tick. */
  before?: readonly ((context: Equipped<Context, Components, State>) => System)[];
  after?: readonly ((context: Equipped<Context, Components, State>) => System)[];
}

export type AnySubject = Subject<string, never, unknown, unknown>;

const PARTS = ["systems", "dt", "components", "state", "spawn", "before", "after"];

/** A misspelt key would leave the laws passing on Hangtime's own, so it is refused. */
export function checkSubject(subject: AnySubject, terrainNames: readonly string[]): void {
  checkNames(subject, ["stats", ...terrainNames, ...PARTS], "part of this subject");
  if (subject.dt !== undefined) checkStep(subject.dt);
}

/** Notes on each law what a link cannot carry of its subject. `functions` are those given in place of terrain. */
export function noteSubject(
  { dt, systems, before, after }: AnySubject,
  laws: Law[],
  functions: object = {},
): Law[] {
  const own = { ...systems, "further systems": before?.length || after?.length, ...functions };
  const replaced = Object.entries(own).flatMap(([name, given]) => (given ? [name] : []));
  return laws.map((law) => ({ ...law, dt, replaced }));
}

export interface SitedRun extends Run {
  readonly site: { components: object };
}

/** Makes a run on the subject's systems, with the subject's components and state in its snapshots. */
export function createSubjectRun<R extends SitedRun>(subject: AnySubject, create: (systems: object) => R): R {
  let own: { components: object; blocks: NumberArray[] } | undefined;
  // Systems are made while the run is, and the first of them needs the subject's stores already.
  function equip(context: R["site"]): never {
    if (!own) {
      const capacity = (context.components as Run["stores"]).Transform.x.length - 1;
      const [components, state] = [subject.components?.(capacity) ?? {}, subject.state?.() ?? {}];
      addFields(context.components, components, "components");
      addFields(context, state, "state");
      own = { components, blocks: Object.values(state) };
    }
    return context as never;
  }

  const systems = Object.entries(subject.systems ?? {}).map(([name, replacement]) => [
    name,
    replacement && [replacement].flat().map((make) => (context: R["site"]) => make(equip(context))),
  ]);
  const run = create(Object.fromEntries(systems));
  const context = equip(run.site);
  const { components = {}, blocks = [] } = own ?? {};
  if (subject.components) {
    Object.assign(run, { components: { ...run.components, ...components } });
    for (const vehicle of run.field) addComponents(run.world, vehicle, Object.values(components));
  }
  run.blocks.push(...blocks.map(checkBlock));
  for (const vehicle of run.field) subject.spawn?.(context, vehicle);
  run.systems.unshift(...(subject.before ?? []).map((make) => make(context)));
  run.systems.push(...(subject.after ?? []).map((make) => make(context)));
  return run;
}

function addFields(target: object, fields: object, part: string): void {
  const taken = Object.keys(fields).find((name) => name in target);
  if (taken)
    throw new RangeError(`The subject's ${part} may not be named "${taken}", which is in use. Rename it.`);
  Object.assign(target, fields);
}

function checkBlock(block: NumberArray): NumberArray {
  if (ArrayBuffer.isView(block)) return block;
  throw new TypeError("No snapshot could hold the subject's state. Keep each field of it in a typed array.");
}
