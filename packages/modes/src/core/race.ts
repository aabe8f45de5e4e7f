import { type Column, createColumns } from "hangtime/vehicles";

/** How a vehicle is getting on. Each mode's rules write it, and shared code reads it. */
export interface Race {
  /** The share of the course behind the vehicle, from 0 to 1. */
  progress: Column;
  /** How many checkpoints it has passed. */
  checkpoints: Column;
  score: Column;
  /** The tick on which it finished, or 0. Every time that is shown comes from this. */
  finishTick: Column;
  /** How far ahead of the start it stood on the grid, in the course's units. */
  headStart: Column;
}

export type RaceEvent =
  { type: "checkpoint"; entity: number; index: number } | { type: "finish"; entity: number };

export function createRace(capacity: number): Race {
  return createColumns(capacity, ["progress", "checkpoints", "score", "finishTick", "headStart"]);
}

/** The part of a run that decides places. */
interface Standings {
  stores: { Race: Race };
  field: readonly number[];
  tick: number;
  isEndless?: boolean;
}

/** 1 for the leader. Finishers rank by their time, and the rest by how far they have come. Equals share a place. */
export function placeInRace(
  { stores: { Race }, field, tick, isEndless }: Standings,
  vehicle: number,
): number {
  const time = (racer: number): number => (!isEndless && Race.finishTick[racer]) || Number.MAX_SAFE_INTEGER;
  // On the grid nobody has any progress yet.
  const come = tick === 0 ? Race.headStart : Race.progress;
  const lead = (other: number): number => time(vehicle) - time(other) || come[other] - come[vehicle];
  return 1 + field.filter((other) => lead(other) > 0).length;
}
