// The ground and the decks, as lines that can be asked for a height.
import { type BmxCourse, LIMITS } from "hangtime/modes";
import { clamp, createGround, type Ground, type GroundPoint } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";

export type Range = [left: number, right: number];

/** Edits land on whole units, which keeps files and links short. */
export function onGrid(value: number): number {
  return clamp(Math.round(value), -LIMITS.coordinate, LIMITS.coordinate) + 0;
}

/** How many of `items`, which rise, are below `x`. */
export function countBelow<Item>(items: readonly Item[], x: number, xOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (xOf(items[middle]) < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function pointsBefore(points: readonly GroundPoint[], x: number): number {
  return countBelow(points, x, (point) => point[0]);
}

export function endsOf(points: readonly GroundPoint[]): Range {
  return [points[0][0], points[points.length - 1][0]];
}

/** The points of a deck, or else of the ground. */
export function pointsOf({ ground, decks = [] }: BmxCourse, deck?: number): readonly GroundPoint[] {
  return deck === undefined ? ground : decks[deck].points;
}

const lines = new WeakMap<readonly GroundPoint[], Ground>();

/** Bare, with nothing built on it. */
export function lineThrough(points: readonly GroundPoint[]): Ground {
  const line = lines.get(points) ?? createGround(points);
  lines.set(points, line);
  return line;
}

export function lineOf(course: BmxCourse, deck?: number): Ground {
  return lineThrough(pointsOf(course, deck));
}

export function onLine(line: Ground, x: number): Point {
  return { x, y: line.heightAt(x) };
}

/** The deck that is nearer to a place than the ground is, and within `reach` of it. */
export function deckNear(course: BmxCourse, { x, y }: Point, reach = Infinity): number | undefined {
  const distanceTo = (deck?: number): number => Math.abs(lineOf(course, deck).heightAt(x) - y);
  let nearest: number | undefined;
  for (const [deck, { points }] of (course.decks ?? []).entries()) {
    const [from, to] = endsOf(points);
    if (from <= x && x <= to && distanceTo(deck) < Math.min(reach, distanceTo(nearest))) nearest = deck;
  }
  return nearest;
}
