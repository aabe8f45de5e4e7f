import {
  addComponent,
  getId,
  isRelation,
  type Relation,
  removeComponent,
  Wildcard,
  type World,
} from "bitecs";
import { type Field, fieldsOf } from "./fields.ts";
import { internalsOf } from "./internals.ts";

const RELATION = Symbol.for("bitecs-relation");
const TARGET = Symbol.for("bitecs-pairTarget");

interface Pair {
  [RELATION]?: Relation<object>;
  [TARGET]: number;
}

/** An entity's targets under one relation, each followed by the entity's values in that pair's store. */
export type Targets = [target: number, ...values: unknown[]][];

export function targetsOf(world: World, entity: number, relation: Relation<object>, name: string): Targets {
  return pairsOf(world, entity, relation).map((pair) => [
    pair[TARGET],
    ...fieldsOf(name, pair).map((field) => field.column[rowOf(world, entity, field)]),
  ]);
}

/** Says whether a pair was added or removed. */
export function setTargets(
  world: World,
  entity: number,
  relation: Relation<object>,
  targets: Targets,
): boolean {
  const held = pairsOf(world, entity, relation);
  const wanted = targets.map(([target]) => relation(target) as Pair);
  for (const [i, [, ...values]] of targets.entries()) {
    for (const [j, field] of fieldsOf("", wanted[i]).entries())
      field.column[rowOf(world, entity, field)] = values[j];
  }
  if (held.length === wanted.length && held.every((pair, i) => pair === wanted[i])) return false;
  removeComponent(world, entity, ...held.filter((pair) => !wanted.includes(pair)));
  for (const pair of wanted) addComponent(world, entity, pair);
  // getRelationTargets answers in the order of this set.
  const components = internalsOf(world).entityComponents.get(entity);
  for (const pair of wanted) if (components?.delete(pair)) components.add(pair);
  return true;
}

/** Cuts every relation to these entities, listed or not, so that removing them takes nobody else along. */
export function cutRelationsTo(world: World, targets: ReadonlySet<number>): void {
  const { entitiesWithRelations, entityComponents } = internalsOf(world);
  if (![...targets].some((target) => entitiesWithRelations.has(target))) return;
  for (const entity of entityComponents.keys()) {
    const pairs = pairsOf(world, entity).filter((pair) => targets.has(pair[TARGET]));
    removeComponent(world, entity, ...pairs);
  }
}

/** Leaves out the wildcard pairs that bitecs keeps for itself. */
function pairsOf(world: World, entity: number, only?: Relation<object>): Pair[] {
  const components: Pair[] = [...(internalsOf(world).entityComponents.get(entity) ?? [])];
  return components.filter(({ [RELATION]: relation, [TARGET]: target }) => {
    return relation && relation !== Wildcard && relation === (only ?? relation) && !isRelation(target);
  });
}

function rowOf(world: World, entity: number, { column }: Field): number {
  return Array.isArray(column) ? entity : getId(internalsOf(world).entityIndex, entity);
}
