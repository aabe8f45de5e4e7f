import { hashText } from "hangtime/sim";

const LENGTH = 10;

/** A short id that fits in an address, and is the same for the same text. */
export function idFor(text: string): string {
  return BigInt(`0x${hashText(text)}`)
    .toString(36)
    .padStart(LENGTH, "0")
    .slice(-LENGTH);
}

export function randomId(): string {
  return idFor(crypto.getRandomValues(new Uint32Array(2)).join());
}
