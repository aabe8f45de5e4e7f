import type { Points } from "../line.ts";

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Past this a browser cannot draw a number, and the run has blown up anyway. */
const LARGEST = 1e15;
/** A long list keeps this many on each side of its focus, and about as many of the rest. */
const DETAIL = 1000;

export function isDrawable(point: readonly number[]): boolean {
  return point.every((value) => Math.abs(value) < LARGEST);
}

/** The least and the greatest, or two zeros if there are none. */
export function rangeOf(values: readonly number[]): [number, number] {
  const drawable = values.filter((value) => isDrawable([value]));
  if (drawable.length === 0) return [0, 0];
  return [drawable.reduce((a, b) => Math.min(a, b)), drawable.reduce((a, b) => Math.max(a, b))];
}

/** With a margin of a tenth all round, and of `least` or more. */
export function boxRound(points: Points, least: number): Box {
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => rangeOf(points.map((point) => point[axis])));
  const margin = Math.max(least, 0.1 * Math.max(right - left, top - bottom)) || 1;
  return { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin };
}

/** The square about the box's centre that is `times` as wide as its longer side. */
export function squareRound({ left, right, bottom, top }: Box, times: number): Box {
  const half = (times * Math.max(right - left, top - bottom)) / 2;
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  return { left: x - half, right: x + half, bottom: y - half, top: y + half };
}

/** Keeps a page small, however long the run. The focus is the first item that `isReached`, or the last. */
export function thin<T>(items: readonly T[], isReached: (item: T) => boolean): T[] {
  const last = items.length - 1;
  const focus = items.some(isReached) ? items.findIndex(isReached) : last;
  const stride = Math.ceil(items.length / DETAIL);
  return items.filter((_, i) => Math.abs(i - focus) <= DETAIL || i % stride === 0 || i === last);
}
