import { isRelation, Prefab, type Relation, type World } from "bitecs";
import { type Field, fieldsOf, isNumberArray, kindOf, type NumberArray, type Place } from "./fields.ts";
import { createMemberships, type Memberships } from "./memberships.ts";

/** Components and relations, in a list or by name. */
type Components = object;

/** Where a simulation's state is kept. */
export interface StateSource {
  readonly world: World;
  readonly components: Components;
  /** State that belongs to no entity, such as a random generator. Add to it before the first snapshot. */
  readonly blocks: NumberArray[];
  /** Every typed array in the components, as of the last snapshot or restore. */
  readonly columns: NumberArray[];
}

/** State that a library keeps in a world, and announces in the list at `world[Symbol.for("hangtime.state")]`. */
export interface WorldState {
  readonly name: string;
  readonly components: Components;
  readonly blocks: readonly NumberArray[];
  /** Called after a restore. */
  restored?(): void;
}

/** What a snapshot holds, in its order. */
export interface Layout {
  readonly contexts: readonly WorldState[];
  readonly memberships: Memberships;
  /** The typed columns, with the 64-bit ones first. */
  readonly typed: readonly Field<NumberArray>[];
  /** The same columns in two lists, since a loop over one kind of array is several times faster. */
  readonly doubles: readonly Float64Array[];
  readonly others: readonly NumberArray[];
  /** The highest id for which every typed column has room. */
  readonly lastSharedRow: number;
  readonly plain: readonly Field<unknown[]>[];
  readonly relations: readonly (Place & { readonly relation: Relation<object> })[];
  readonly blocks: readonly { readonly name: string; readonly block: NumberArray }[];
  readonly blockNumbers: number;
  /** Tells most snapshots of another simulation from ours. */
  readonly signature: number;
  /** Enough to see that a layout is old: the host's list, a field of each store that it may grow, and every block. */
  readonly givenComponents: Components;
  readonly firstFields: readonly Field[];
  readonly givenBlocks: readonly NumberArray[];
}

const STATE = Symbol.for("hangtime.state");
const NONE: readonly WorldState[] = [];

function contextsOf(world: World): readonly WorldState[] {
  return (world as { [STATE]?: WorldState[] })[STATE] ?? NONE;
}

export function createLayout(source: StateSource): Layout {
  const contexts = [...contextsOf(source.world)];
  const owners = [{ name: "", components: source.components, blocks: source.blocks }, ...contexts];
  const names = nameComponents(owners);
  const stores = [...names].filter(([component]) => !isRelation(component));
  const fields = stores.map(([component, name]) => fieldsOf(name, component));
  const typed = fields.flat().filter((field): field is Field<NumberArray> => isNumberArray(field.column));
  const doubles = typed.filter(({ column }) => column instanceof Float64Array);
  const others = typed.filter(({ column }) => !(column instanceof Float64Array));
  const plain = fields.flat().filter((field): field is Field<unknown[]> => Array.isArray(field.column));
  const blocks = nameBlocks(owners);
  const fixed = new Set(contexts.flatMap(({ components }) => Object.values(components)));
  const lengths = blocks.map(({ block }) => block.length);
  const shape = [names.size, stores.length, doubles.length, others.length, plain.length, ...lengths];
  source.columns.splice(0, Infinity, ...typed.map(({ column }) => column));
  return {
    contexts,
    memberships: createMemberships(stores),
    typed: [...doubles, ...others],
    doubles: doubles.map(({ column }) => column as Float64Array),
    others: others.map(({ column }) => column),
    lastSharedRow: Math.min(...typed.map(({ column }) => column.length - 1)),
    plain,
    relations: [...names]
      .filter(([component]) => isRelation(component))
      .map(([relation, component]) => ({ component, field: "", relation: relation as Relation<object> })),
    blocks,
    blockNumbers: lengths.reduce((sum, length) => sum + length, 0),
    signature: shape.reduce((sum, count) => (Math.imul(sum, 1009) + count) | 0),
    givenComponents: source.components,
    firstFields: fields.flatMap((each, i) => (fixed.has(stores[i][0]) ? [] : each.slice(0, 1))),
    givenBlocks: owners.flatMap((owner) => owner.blocks),
  };
}

/** The layout, made again if a context or a block has been added, or a store has grown. */
export function layoutOf(source: StateSource & { readonly cache: { layout: Layout } }): Layout {
  if (!isCurrent(source.cache.layout, source)) source.cache.layout = createLayout(source);
  return source.cache.layout;
}

function isCurrent(layout: Layout, source: StateSource): boolean {
  const { contexts, firstFields, givenBlocks } = layout;
  const present = contextsOf(source.world);
  if (present.length !== contexts.length || source.components !== layout.givenComponents) return false;
  let count = 0;
  for (const block of source.blocks) if (block !== givenBlocks[count++]) return false;
  for (let i = 0; i < present.length; i++) {
    if (present[i] !== contexts[i]) return false;
    for (const block of present[i].blocks) if (block !== givenBlocks[count++]) return false;
  }
  for (const { owner, key, column } of firstFields) if (owner[key] !== column) return false;
  return count === givenBlocks.length;
}

/** Each component once, under the first real name that it is given. */
function nameComponents(owners: readonly WorldState[]): Map<object, string> {
  const names = new Map<object, string>([[Prefab, "Prefab"]]);
  for (const { name, components } of owners) {
    for (const [key, component] of Object.entries(components)) {
      const label = Array.isArray(components) ? `${name || "components"}[${key}]` : key;
      if (names.get(component)?.endsWith("]") ?? true) names.set(component, label);
    }
  }
  return names;
}

function nameBlocks(owners: readonly WorldState[]): Layout["blocks"] {
  const places = new Map<NumberArray, Layout["blocks"][number]>();
  for (const { name, blocks } of owners) {
    for (const [i, block] of blocks.entries()) {
      if (!isNumberArray(block))
        throw new TypeError(`A block is of type ${kindOf(block)}. Give a typed array.`);
      places.set(block, { name: `${name && `${name}.`}blocks[${i}]`, block });
    }
  }
  return [...places.values()];
}
