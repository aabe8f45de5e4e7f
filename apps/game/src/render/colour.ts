/** Marks the followed vehicle, and nothing else, in every mode. */
export const PLAYER = 0xff7a1a;
export const CREAM = 0xfff4e4;
export const GHOST = 0xbfe9ff;
export const GOOD = 0x8ff0c0;

const RIVALS = [0x3fa7ff, 0xb56bff, 0x35c46b, 0xff6fc1, 0xe8e04a, 0x22c7d6, 0x6f7bff, 0xc9cfdd];

/** The colour of the vehicle at `index` in a run's field, when another is followed. */
export function rivalColour(index: number): number {
  return RIVALS[index % RIVALS.length];
}

/** The colour `share` of the way from one 0xRRGGBB to another. */
export function mix(from: number, to: number, share: number): number {
  const weight = Math.round(Math.min(Math.max(share, 0), 1) * 256);
  const redBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/** Red, green and blue from 0 to `strength`, for a shader. */
export function rgb(colour: number, strength = 1): number[] {
  return [16, 8, 0].map((shift) => (strength * ((colour >> shift) & 255)) / 255);
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
