import type { Simulation } from "./simulation.ts";
import { snapshot } from "./snapshot.ts";

/** Sixteen hex digits that depend on every bit of the state. It detects drift; it is not cryptographic. */
export function hash(simulation: Simulation): string {
  let low = 1;
  let high = 2;
  for (const word of new Uint32Array(snapshot(simulation).buffer)) {
    low = scramble(low ^ word);
    high = scramble(high + low);
  }
  return hex(high) + hex(low);
}

/** A one-to-one mix of 32 bits, with MurmurHash3's finishing constants. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function hex(word: number): string {
  return word.toString(16).padStart(8, "0");
}
