import { scramble } from "./hash.ts";

/** A generator's whole state. List it in a simulation's `blocks` and snapshots will hold it. */
export type Random = Uint32Array;

/** The same whole-number seed gives the same sequence in every engine. */
export function createRandom(seed: number): Random {
  return Uint32Array.of(0, scramble(seed), scramble(Math.floor(seed / 0x1_0000_0000) + 1));
}

/** Uniform in [0, 1). A counter, scrambled under the seed's two keys. */
export function nextRandom(random: Random): number {
  random[0] += 0x9e37_79b9;
  return scramble(scramble(random[0] ^ random[1]) + random[2]) / 0x1_0000_0000;
}

/** Uniform in [min, max). */
export function randomBetween(random: Random, min: number, max: number): number {
  return min + (max - min) * nextRandom(random);
}
