import { InputError } from "../formats/validate.ts";
import { type Claim, HASH_EVERY, type Replay, RULES, recordReplay } from "./replay.ts";

/** Where a run stops agreeing with its record. */
export interface Departure {
  /** The first tick at which a difference shows. */
  tick: number;
  cause: string;
}

/** Simulates a run again. Throws an `InputError` if it is from other rules, since it cannot then be checked. */
export function verifyReplay(claim: Claim | Replay): { replay: Replay; departure?: Departure } {
  if (claim.rules !== RULES) throw new InputError("rules", whyUnchecked(claim));
  const replay = { ...recordReplay(claim), practice: claim.practice };
  return { replay, departure: findDeparture(claim, replay) };
}

export function whyUnchecked({ rules }: Claim): string {
  return `this run was made under ${rules < RULES ? "older" : "newer"} physics (rules ${rules}; these are rules ${RULES}), so it cannot be checked`;
}

/** Compares a claim with what its commands really led to. */
export function findDeparture(claim: Claim | Replay, actual: Replay): Departure | undefined {
  const { ticks, finished, hash } = actual.result;
  if ("hashes" in claim) {
    const second = actual.hashes.findIndex((each, i) => i < claim.hashes.length && each !== claim.hashes[i]);
    if (second >= 0)
      return {
        tick: (second + 1) * HASH_EVERY,
        cause: `the hash differs, having last matched at tick ${second * HASH_EVERY}`,
      };
  }
  const differs = (cause: string): Departure => ({ tick: Math.min(ticks, claim.result.ticks), cause });
  if (ticks !== claim.result.ticks) return differs(`the run lasts ${ticks} ticks, not ${claim.result.ticks}`);
  if (finished !== claim.result.finished)
    return differs(finished ? "the run finishes, but is said not to" : "the run does not finish");
  if (hash !== claim.result.hash) return differs(`the last hash is ${hash}, not ${claim.result.hash}`);
  if (claim.commands.length !== ticks) return differs("the inputs go on past the finish");
  if (!("hashes" in claim)) return undefined;
  if (claim.hashes.length !== actual.hashes.length)
    return differs(`the run has ${actual.hashes.length} hashes, not ${claim.hashes.length}`);
  if (claim.splits.join() !== actual.splits.join()) return differs("the split times differ");
  if (claim.track.every !== actual.track.every || claim.track.ticks !== ticks)
    return differs("the track of poses is of another length");
  const strays = actual.track.rows
    .map((row, i) => row.findIndex((value, at) => value !== claim.track.rows[i][at]))
    .filter((at) => at >= 0);
  return strays.length === 0
    ? undefined
    : {
        tick: Math.min(ticks, Math.min(...strays) * actual.track.every),
        cause: "the track of poses differs",
      };
}
