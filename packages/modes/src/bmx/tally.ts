import { type Column, createColumns } from "hangtime/vehicles";

/** What a rider has earned. Going back to a checkpoint gives up what was earned since, so no jump can be farmed. */
export const EARNED = ["air", "longest", "bestChain"] as const;

/** What the rules remember about a rider. */
export interface Tally {
  turns: Column;
  crashes: Column;
  /** The time in flights that were landed, and the longest of them (s). */
  air: Column;
  longest: Column;
  /** What the next flight's points are multiplied by, and the most that it has been. */
  chain: Column;
  bestChain: Column;
  /** Where the checkpoint button leads, and what had been earned there. */
  returnX: Column;
  atReturn: Record<"score" | (typeof EARNED)[number], Column>;
  /** The checkpoint button as of the last tick, so that one press is one return. */
  returnHeld: Column;
  /** How long the rider has been stranded (s). */
  strandedFor: Column;
  /** The least x that the rider may reach. */
  backstop: Column;
  /** On an endless course, the x of the storm's front. */
  storm: Column;
}

export function createTally(capacity: number): Tally {
  return Object.assign(
    createColumns(capacity, [
      "turns",
      "crashes",
      ...EARNED,
      "chain",
      "returnX",
      "returnHeld",
      "strandedFor",
      "backstop",
      "storm",
    ]),
    { atReturn: createColumns(capacity, ["score", ...EARNED]) },
  );
}
