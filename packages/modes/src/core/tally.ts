// What the rules remember about a vehicle that flies, scores and can be put back at a checkpoint.
import { type Column, createColumns, takePress } from "hangtime/vehicles";
import type { RunStores } from "./run.ts";

/** Going back to a checkpoint gives up what was earned since, so no jump can be farmed. */
const EARNED = ["air", "longest", "bestChain"] as const;
/** How long a stranded vehicle is left there, so that the fall is seen (s). */
const RETURN_AFTER = 0.6;

export interface AirTally {
  turns: Column;
  crashes: Column;
  /** The time in flights that were landed, and the longest of them (s). */
  air: Column;
  longest: Column;
  /** What the next flight's points are multiplied by, and the most that it has been. */
  chain: Column;
  bestChain: Column;
  /** What had been earned at the last checkpoint. */
  atReturn: Record<"score" | (typeof EARNED)[number], Column>;
  /** The checkpoint button as of the last tick, so that one press is one return. */
  returnHeld: Column;
  /** How long the vehicle has been stranded (s). */
  strandedFor: Column;
}

export type TallyStores = RunStores & { Tally: AirTally };

/** With a mode's `own` columns beside the shared ones. */
export function createAirTally<Own extends string>(
  capacity: number,
  own: readonly Own[],
): AirTally & Record<Own, Column> {
  return Object.assign(
    createColumns(capacity, ["turns", "crashes", ...EARNED, "chain", "returnHeld", "strandedFor", ...own]),
    { atReturn: createColumns(capacity, ["score", ...EARNED]) },
  );
}

export function openTally({ Tally }: TallyStores, vehicle: number): void {
  Tally.chain[vehicle] = Tally.bestChain[vehicle] = Tally.atReturn.bestChain[vehicle] = 1;
}

/** At a checkpoint. */
export function bankTally({ Race, Tally }: TallyStores, vehicle: number): void {
  Tally.atReturn.score[vehicle] = Race.score[vehicle];
  for (const field of EARNED) Tally.atReturn[field][vehicle] = Tally[field][vehicle];
}

/** Call it each tick. It is due if its driver asks, or once it has been stranded for long enough. */
export function isReturnDue(
  { Controls, Tally }: TallyStores,
  vehicle: number,
  isStranded: boolean,
  dt: number,
): boolean {
  if (takePress(Controls.checkpoint, Tally.returnHeld, vehicle)) return true;
  if (!isStranded) return false;
  Tally.strandedFor[vehicle] += dt;
  return Tally.strandedFor[vehicle] >= RETURN_AFTER;
}

/** At a return. */
export function forfeitTally({ Race, Tally }: TallyStores, vehicle: number): void {
  Race.score[vehicle] = Tally.atReturn.score[vehicle];
  for (const field of EARNED) Tally[field][vehicle] = Tally.atReturn[field][vehicle];
  Tally.chain[vehicle] = 1;
  Tally.strandedFor[vehicle] = 0;
}

/** For the `end` line. */
export function airSummary({ Race, Tally }: TallyStores, vehicle: number): Record<string, number> {
  return {
    score: Race.score[vehicle],
    turns: Tally.turns[vehicle],
    crashes: Tally.crashes[vehicle],
    air: Tally.air[vehicle],
    longestFlight: Tally.longest[vehicle],
  };
}
