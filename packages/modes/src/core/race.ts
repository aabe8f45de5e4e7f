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
}

export type RaceEvent =
  { type: "checkpoint"; entity: number; index: number } | { type: "finish"; entity: number };

export function createRace(capacity: number): Race {
  return createColumns(capacity, ["progress", "checkpoints", "score", "finishTick"]);
}
