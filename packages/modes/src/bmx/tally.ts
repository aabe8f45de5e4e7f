import type { Column } from "hangtime/vehicles";
import { type AirTally, createAirTally } from "../core/tally.ts";

/** What the rules remember about a rider. */
export interface Tally extends AirTally {
  /** Where the checkpoint button leads. */
  returnX: Column;
  /** The least x that the rider may reach. */
  backstop: Column;
  /** On an endless course, the x of the storm's front. */
  storm: Column;
}

export function createTally(capacity: number): Tally {
  return createAirTally(capacity, ["returnX", "backstop", "storm"]);
}
