import { lerp } from "hangtime/vehicles";
import { smoothStep } from "./motion.ts";

/** A fixed number from 0 to 1 for each pair of whole numbers, so that scenery is the same each time it is built. */
export function randomAt(a: number, b: number): number {
  const once = Math.imul(Math.imul(a, 0x2545_f491) ^ Math.imul(b, 0x6c07_8965), 0x5851_f42d);
  const twice = Math.imul(once ^ (once >>> 15), 0x2c92_77b5);
  return ((twice ^ (twice >>> 14)) >>> 0) / 2 ** 32;
}

/** A whole number for a thing that stands here, so that it keeps its shape wherever it is in a list. */
export function seedAt({ x, z }: { x: number; z: number }): number {
  return Math.round(31 * x + 7 * z);
}

/** Smooth, from 0 to 1, with a new value at each whole x and z. */
export function noise(x: number, z: number): number {
  const [column, row] = [Math.floor(x), Math.floor(z)];
  const across = smoothStep(0, 1, x - column);
  const along = (at: number): number => lerp(randomAt(column, at), randomAt(column + 1, at), across);
  return lerp(along(row), along(row + 1), smoothStep(0, 1, z - row));
}
