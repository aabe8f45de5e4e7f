// A stretch of a course by itself. Checking, forecasting and drawing work on these, so a long course costs little more.
import { type BmxCourse, groundOf } from "hangtime/modes";
import { type Ground, type GroundPoint, type SetPieceLayout, WALL_WIDTH } from "hangtime/vehicles";
import { PIECE_KINDS } from "./kinds.ts";
import { endsOf, pointsBefore, type Range } from "./lines.ts";
import { indicesBetween, piecesOf } from "./parts.ts";

export interface Excerpt extends SetPieceLayout {
  ground: readonly GroundPoint[];
}

/** Between `left` and `right` it is exactly the course. */
export function excerptOf(course: BmxCourse, left: number, right: number): Excerpt {
  const layout: SetPieceLayout = Object.fromEntries(
    PIECE_KINDS.map((kind) => {
      const list = piecesOf(course, kind);
      return [kind, indicesBetween(kind, list, left, right).map((index) => list[index])];
    }),
  );
  let [from, to] = [left, right];
  for (const { points } of layout.decks ?? []) {
    const [start, end] = endsOf(points);
    [from, to] = [Math.min(from, start), Math.max(to, end)];
  }
  // A corner's shape depends on the points to each side of it.
  const { ground } = course;
  return {
    ...layout,
    ground: ground.slice(Math.max(0, pointsBefore(ground, from) - 2), pointsBefore(ground, to) + 2),
  };
}

/** `groundNear` is right for at least this far to each side (units). */
export const NEAR = 6000;
const MOST_KEPT = 8;
const grounds = new WeakMap<BmxCourse, Map<number, Ground>>();

/** The ground round x, with all that is built on it. */
export function groundNear(course: BmxCourse, x: number): Ground {
  const cell = Math.floor(x / NEAR);
  const kept = grounds.get(course) ?? new Map<number, Ground>();
  const known = kept.get(cell);
  if (known) return known;
  if (kept.size >= MOST_KEPT) kept.clear();
  const ground = groundOf(excerptOf(course, (cell - 1) * NEAR, (cell + 2) * NEAR));
  grounds.set(course, kept.set(cell, ground));
  return ground;
}

/** The stretches where a rider cannot stand, each up to but not at its end. */
export function pitfallsOf({ gaps = [], walls = [] }: SetPieceLayout): [kind: "gaps" | "walls", ...Range][] {
  return [
    ...gaps.map(([from, to]): ["gaps", ...Range] => ["gaps", from, to]),
    ...walls.map(([x]): ["walls", ...Range] => ["walls", x, x + WALL_WIDTH]),
  ];
}

/** The first place from x on where a rider can stand. */
export function footingFrom(course: BmxCourse, x: number): number {
  const pitfall = pitfallsOf(excerptOf(course, x, x)).find(([, from, to]) => from <= x && x < to);
  return pitfall ? footingFrom(course, pitfall[2] + 1) : x;
}
