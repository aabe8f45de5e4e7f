import {
  addComponent,
  entityExists,
  getId,
  hasComponent,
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
const IS_PAIR = Symbol.for("bitecs-isPairComponent");

interface Pair {
  [RELATION]?: Relation<object>;
  [TARGET]: number;
  [IS_PAIR]: boolean;
}

/**
 * An entity under one relation. bitecs finds pairs through wildcard marks, and takes a mark away with the first of
 * the pairs that share it. So the marks are state too: a pair that has lost its own outlives its target.
 */
export type Ties = [
  isMarkedAsTarget: boolean,
  ...pairs: [target: number, isMarked: boolean, ...store: unknown[]][],
];

export function tiesOf(world: World, entity: number, relation: Relation<object>, name: string): Ties {
  const pairs = pairsOf(world, entity, relation).map((pair): Ties[1] => [
    pair[TARGET],
    hasComponent(world, entity, Wildcard(pair[TARGET])),
    ...fieldsOf(name, pair).map((field) => field.column[rowOf(world, entity, field)]),
  ]);
  return [hasComponent(world, entity, Wildcard(relation)), ...pairs];
}

/** Says whether a pair was added or removed, which may have disturbed other entities' marks. */
export function setTies(world: World, entity: number, relation: Relation<object>, ties: Ties): boolean {
  const { entityComponents, entitiesWithRelations } = internalsOf(world);
  const [isMarkedAsTarget, ...pairs] = ties;
  const held = pairsOf(world, entity, relation);
  const wanted = pairs.map(([target]) => relation(target) as Pair);
  for (const pair of held) if (!wanted.includes(pair)) removePair(world, entity, pair);
  for (const [i, [target, isMarked, ...store]] of pairs.entries()) {
    const pair = wanted[i];
    for (const [j, field] of fieldsOf("", pair).entries())
      field.column[rowOf(world, entity, field)] = store[j];
    if (typeof target !== "number" || entityExists(world, target)) addComponent(world, entity, pair);
    else for (const each of [pair, relation(Wildcard)]) setAlone(world, entity, each as Pair, true);
    setAlone(world, entity, Wildcard(target), isMarked);
    if (isMarked) entitiesWithRelations.add(target);
    // getRelationTargets answers in the order of this set.
    const components = entityComponents.get(entity);
    if (components?.delete(pair)) components.add(pair);
  }
  setAlone(world, entity, Wildcard(relation), isMarkedAsTarget);
  return held.length !== wanted.length || held.some((pair) => !wanted.includes(pair));
}

/** Cuts every relation to these entities, listed or not, so that removing them takes nobody else along. */
export function cutRelationsTo(world: World, targets: ReadonlySet<number>): void {
  const { entitiesWithRelations, entityComponents } = internalsOf(world);
  if (![...targets].some((target) => entitiesWithRelations.has(target))) return;
  for (const entity of entityComponents.keys())
    removeComponent(world, entity, ...pairsOf(world, entity).filter((pair) => targets.has(pair[TARGET])));
}

/** Keeps the marks that other pairs between the same two entities need. */
function removePair(world: World, entity: number, pair: Pair): void {
  removeComponent(world, entity, pair);
  const ends = [entity, pair[TARGET]];
  for (const [from, to] of [ends, ends.toReversed()]) {
    if (pairsOf(world, from).some((other) => other[TARGET] === to)) setAlone(world, from, Wildcard(to), true);
  }
}

/** Adds or removes a pair as if it were a plain component, with nothing following from it. */
function setAlone(world: World, entity: number, pair: Pair, isWanted: boolean): void {
  if (hasComponent(world, entity, pair) === isWanted) return;
  pair[IS_PAIR] = false;
  try {
    (isWanted ? addComponent : removeComponent)(world, entity, pair);
  } finally {
    pair[IS_PAIR] = true;
  }
}

/** Leaves out the wildcard marks. */
function pairsOf(world: World, entity: number, only?: Relation<object>): Pair[] {
  const components: Pair[] = [...(internalsOf(world).entityComponents.get(entity) ?? [])];
  return components.filter(({ [RELATION]: relation, [TARGET]: target }) => {
    return relation && relation !== Wildcard && relation === (only ?? relation) && !isRelation(target);
  });
}

function rowOf(world: World, entity: number, { column }: Field): number {
  return Array.isArray(column) ? entity : getId(internalsOf(world).entityIndex, entity);
}
