// A binary arithmetic coder that learns as it goes. A minute of keys is a few hundred changes: too few for
// deflate, whose tables alone would use up a short link. Changing anything here changes the link format.

/**
 * Writes or reads one bit, under the odds so far seen in `context`. A writer returns the bit that it was
 * given, and a reader ignores it, so one description of a format serves for both.
 */
export type BitCoder = (context: number, bit: boolean) => boolean;

/** Contexts run from 0 up to this. */
const CONTEXTS = 1 << 12;

/** The counts are halved at this total, so that the odds follow a change of style. */
const MEMORY = 255;

interface Interval {
  low: number;
  high: number;
  /** Zeros and ones seen, for each context. */
  counts: Uint8Array;
}

export function writeBits(describe: (code: BitCoder) => void): Uint8Array {
  const interval = createInterval();
  const bytes: number[] = [];
  describe((context, bit) => {
    narrow(interval, context, splitOf(interval, context), bit);
    while (hasSettledByte(interval)) bytes.push(shiftOut(interval));
    return bit;
  });
  // With zeros after it, this byte falls inside the last interval.
  bytes.push((interval.low >>> 24) + 1);
  return Uint8Array.from(bytes);
}

/** Throws a RangeError if `describe` asks for more than the bytes hold. */
export function readBits(bytes: Uint8Array, describe: (code: BitCoder) => void): void {
  const interval = createInterval();
  let next = 0;
  let value = 0;
  const shiftIn = (): void => {
    if (next > bytes.length + 2) throw new RangeError("the data ends too soon");
    value = ((value << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  for (let i = 0; i < 4; i++) shiftIn();
  describe((context) => {
    const split = splitOf(interval, context);
    const bit = value <= split;
    narrow(interval, context, split, bit);
    for (; hasSettledByte(interval); shiftOut(interval)) shiftIn();
    return bit;
  });
}

function createInterval(): Interval {
  return { low: 0, high: 0xffff_ffff, counts: new Uint8Array(2 * CONTEXTS) };
}

function splitOf({ low, high, counts }: Interval, context: number): number {
  const zeros = counts[2 * context];
  const ones = counts[2 * context + 1];
  return low + Math.floor(((high - low) * (2 * ones + 1)) / (2 * (zeros + ones + 1)));
}

function narrow(interval: Interval, context: number, split: number, bit: boolean): void {
  const { counts } = interval;
  if (bit) interval.high = split;
  else interval.low = split + 1;
  counts[2 * context + Number(bit)]++;
  if (counts[2 * context] + counts[2 * context + 1] < MEMORY) return;
  counts[2 * context] >>= 1;
  counts[2 * context + 1] >>= 1;
}

function hasSettledByte({ low, high }: Interval): boolean {
  return low >>> 24 === high >>> 24;
}

function shiftOut(interval: Interval): number {
  const byte = interval.low >>> 24;
  interval.low = (interval.low << 8) >>> 0;
  interval.high = ((interval.high << 8) | 0xff) >>> 0;
  return byte;
}
