// The air tunes' score: the time in the air, times the tricks, times a chain of clean landings.
import type { TallyStores } from "./tally.ts";

/** The race's own numbers, beside the vehicle's stats. */
export interface ScoreTuning {
  /** The points for a second in the air, before tricks and the chain. If left out, flights score nothing. */
  airPoints?: number;
}

/** `worth` is its part of a flight's factor. */
export interface ScoredTrick<Name extends string> {
  name: Name;
  count: number;
  worth: number;
  isStale: boolean;
}

/** `points` is `seconds` × the tune's rate × `factor` × `chain`. */
export interface FlightScore<Name extends string> {
  type: "score";
  entity: number;
  points: number;
  seconds: number;
  factor: number;
  chain: number;
  tricks: ScoredTrick<Name>[];
}

export const LONGEST_CHAIN = 10;
/** A landing of this quality is clean, and raises the chain. */
export const CLEAN_QUALITY = 0.75;
/** A shorter flight scores nothing, and leaves the chain as it is (s). */
export const SHORTEST_FLIGHT = 0.35;
/** The share of its worth that a trick keeps if the last flight with any tricks had it too. */
const REPEAT_SHARE = 0.25;

export function scoredTrick<Name extends string>(
  name: Name,
  count: number,
  fresh: number,
  isStale: boolean,
): ScoredTrick<Name> {
  return { name, count, worth: isStale ? REPEAT_SHARE * fresh : fresh, isStale };
}

export function countFlight({ Tally }: TallyStores, vehicle: number, seconds: number, turns: number): void {
  Tally.turns[vehicle] += turns;
  Tally.air[vehicle] += seconds;
  Tally.longest[vehicle] = Math.max(Tally.longest[vehicle], seconds);
}

export function countCrash({ Tally }: TallyStores, vehicle: number): void {
  Tally.crashes[vehicle]++;
  Tally.chain[vehicle] = 1;
}

/** Writes Race.score and the chain, and returns the event to emit. */
export function scoreFlight<Name extends string>(
  { Race, Tally }: TallyStores,
  { entity, seconds, quality }: Record<"entity" | "seconds" | "quality", number>,
  tricks: ScoredTrick<Name>[],
  airPoints: number,
): FlightScore<Name> {
  const factor = tricks.reduce((sum, { worth }) => sum + worth, 1);
  const chain = Tally.chain[entity];
  const points = Math.round(seconds * airPoints * factor * chain);
  Race.score[entity] += points;
  if (quality >= CLEAN_QUALITY) Tally.chain[entity] = Math.min(chain + 1, LONGEST_CHAIN);
  Tally.bestChain[entity] = Math.max(Tally.bestChain[entity], Tally.chain[entity]);
  return { type: "score", entity, points, seconds, factor, chain, tricks };
}
