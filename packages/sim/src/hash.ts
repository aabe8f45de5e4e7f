import type { Simulation } from "./simulation.ts";
import { snapshot } from "./state/snapshot.ts";

/** Sixteen hex digits that depend on every bit of the state. It detects drift; it is not cryptographic. */
export function hash(simulation: Simulation): string {
  return hashNumbers(snapshot(simulation));
}

/** The same kind of hash, of the bits of some numbers. */
export function hashNumbers({ buffer, byteOffset, length }: Float64Array): string {
  return hashWords(new Uint32Array(buffer, byteOffset, 2 * length));
}

/** The same kind of hash, of a string. */
export function hashText(text: string): string {
  return hashWords(new Uint32Array(text.length).map((_, i) => text.charCodeAt(i)));
}

function hashWords(words: Uint32Array): string {
  let low = 1;
  let high = 2;
  for (let i = 0; i < words.length; i++) {
    low = scramble(low ^ words[i]) | 0;
    high = scramble(high + low) | 0;
  }
  return hex(high >>> 0) + hex(low >>> 0);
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
