import { addComponent, addEntity, getAllEntities, hasComponent, removeComponent, removeEntity } from "bitecs";
import type { Simulation } from "./simulation.ts";

/**
 * All of a simulation's state: the tick and two counts, the entity ids in the allocator's order,
 * each entity's memberships and columns, then the blocks. It is for memory, not for storage.
 * A small one shares its `buffer` with others.
 */
export type Snapshot = Float64Array;

const TICK = 0;
const LIVING = 1;
const ISSUED = 2;
const IDS = 3;

/** Making a buffer costs more than filling one, so small snapshots are cut from a slab of this many bytes. */
const SLAB_BYTES = 8192;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

export function snapshot(simulation: Simulation): Snapshot {
  const { world, ids, components, columns, blocks } = simulation;
  const state = allocate(sizeOf(simulation, ids.dense.length));
  state[TICK] = simulation.tick;
  state[LIVING] = ids.aliveCount;
  state[ISSUED] = ids.dense.length;
  let at = IDS;
  for (const entity of ids.dense) state[at++] = entity;
  // Removed entities too: bitecs hands their ids, and so their data, to the next spawn.
  for (const entity of ids.dense) {
    for (const component of components) state[at++] = hasComponent(world, entity, component) ? 1 : 0;
    for (const column of columns) state[at++] = entity < column.length ? column[entity] : 0;
  }
  for (const block of blocks) {
    state.set(block, at);
    at += block.length;
  }
  return state;
}

/** Puts a simulation in a snapshot's state. It may be a fresh one, if it was defined the same way. */
export function restore(simulation: Simulation, state: Snapshot): void {
  const { world, ids, components, columns, blocks } = simulation;
  if (state.length !== sizeOf(simulation, state[ISSUED])) {
    throw new RangeError("This snapshot is of another simulation. Restore it into one defined the same way.");
  }
  if (!hasSameEntities(simulation, state)) repopulate(simulation, state);
  simulation.tick = state[TICK];
  if (simulation.events.length > 0) simulation.events.length = 0;
  let at = IDS + state[ISSUED];
  for (const entity of ids.dense) {
    for (const component of components) {
      const wanted = state[at++] === 1;
      if (wanted === hasComponent(world, entity, component)) continue;
      if (wanted) addComponent(world, entity, component);
      else removeComponent(world, entity, component);
    }
    for (const column of columns) column[entity] = state[at++];
  }
  for (const block of blocks) {
    for (let i = 0; i < block.length; i++) block[i] = state[at++];
  }
}

function allocate(length: number): Snapshot {
  const bytes = length * Float64Array.BYTES_PER_ELEMENT;
  if (slabUsed + bytes > slab.byteLength) {
    slab = new ArrayBuffer(bytes > SLAB_BYTES / 4 ? bytes : SLAB_BYTES);
    slabUsed = 0;
  }
  slabUsed += bytes;
  return new Float64Array(slab, slabUsed - bytes, length);
}

function sizeOf({ components, columns, blocks }: Simulation, entities: number): number {
  let size = IDS + entities * (1 + components.length + columns.length);
  for (const block of blocks) size += block.length;
  return size;
}

function hasSameEntities({ ids }: Simulation, state: Snapshot): boolean {
  if (ids.aliveCount !== state[LIVING] || ids.dense.length !== state[ISSUED]) return false;
  return ids.dense.every((entity, i) => entity === state[IDS + i]);
}

/** Empties the world, then queues the snapshot's ids for recycling, so that bitecs issues them in order. */
function repopulate({ world, ids, columns }: Simulation, state: Snapshot): void {
  for (const entity of getAllEntities(world)) removeEntity(world, entity);
  for (const column of columns) column.fill(0);
  ids.dense = Array.from(state.subarray(IDS, IDS + state[ISSUED]), (id) => id | 0);
  ids.maxId = ids.dense.length;
  for (let i = 0; i < state[LIVING]; i++) addEntity(world);
}
