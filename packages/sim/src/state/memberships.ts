// Which of the listed components each entity has, as bits. bitecs's own bits differ from world to world.
import { addComponent, hasComponent, removeComponent, type World, type WorldContext } from "bitecs";
import { internalsOf } from "./internals.ts";

/** Few enough that a word is a small integer in every engine. */
export const BITS_PER_WORD = 30;

export interface Memberships {
  readonly components: readonly object[];
  readonly names: readonly string[];
  /** Words for each entity. */
  readonly words: number;
  /** Each component's masks and flag in bitecs, as they were when `registry` had `registered` entries. */
  masks: number[][];
  flags: number[];
  registry?: WorldContext["componentMap"];
  registered: number;
}

export function createMemberships(stores: readonly [object, string][]): Memberships {
  return {
    components: stores.map(([component]) => component),
    names: stores.map(([, name]) => name),
    words: Math.ceil(stores.length / BITS_PER_WORD),
    masks: [],
    flags: [],
    registry: undefined,
    registered: 0,
  };
}

export function membershipWord(
  list: Memberships,
  internals: WorldContext,
  entity: number,
  word: number,
): number {
  if (list.registry !== internals.componentMap || list.registered !== internals.componentCount)
    findFlags(list, internals);
  const { masks, flags } = list;
  const first = word * BITS_PER_WORD;
  const end = Math.min(first + BITS_PER_WORD, flags.length);
  let bits = 0;
  for (let i = first; i < end; i++) if (masks[i][entity] & flags[i]) bits |= 1 << (i - first);
  return bits;
}

/** Adds and removes components until an entity has those in `bits`. Says whether it had to. */
export function setMemberships(
  list: Memberships,
  world: World,
  entity: number,
  word: number,
  bits: number,
): boolean {
  if (membershipWord(list, internalsOf(world), entity, word) === bits) return false;
  const components = list.components.slice(word * BITS_PER_WORD, (word + 1) * BITS_PER_WORD);
  // Removals go first, so that no query is matched in passing by the old and the new together.
  const [unwanted, wanted] = [0, 1].map((bit) => components.filter((_, i) => ((bits >> i) & 1) === bit));
  removeComponent(world, entity, ...unwanted);
  for (const component of wanted)
    if (!hasComponent(world, entity, component)) addComponent(world, entity, component);
  return true;
}

function findFlags(list: Memberships, { componentMap, componentCount, entityMasks }: WorldContext): void {
  const found = list.components.map((component) => componentMap.get(component));
  list.masks = found.map((data) => entityMasks[data?.generationId ?? 0]);
  list.flags = found.map((data) => data?.bitflag ?? 0);
  list.registry = componentMap;
  list.registered = componentCount;
}
