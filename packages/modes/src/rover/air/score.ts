import type { RoverRun } from "../run.ts";

/** A flight counts only if it ends this much further on than the last, so that no crest can be farmed (m a second). */
const LEAST_HEADWAY = 5;

/** Whether a flight counts. If it does, the ground up to its landing is spent. */
export function breaksNewGround(
  { stores: { Transform, Tally }, ground }: RoverRun,
  { entity, seconds }: Record<"entity" | "seconds", number>,
): boolean {
  const along = ground ? Tally.along[entity] : Transform.z[entity];
  if (along < Tally.scoredTo[entity] + LEAST_HEADWAY * seconds) return false;
  Tally.scoredTo[entity] = along;
  return true;
}
