import type { BmxCourse } from "hangtime/modes";
import type { GroundPoint } from "hangtime/vehicles";
import { KINDS, PIECE_KINDS } from "./kinds.ts";
import type { Range } from "./lines.ts";
import { type Part, piecesOf } from "./parts.ts";

interface Splice<Item> {
  at: number;
  removed: number;
  added: readonly Item[];
}

/** How to get from one course to another. It holds only the points that differ, so undo needs no limit. */
export interface Step extends Splice<GroundPoint> {
  /** The other course, less its ground. */
  rest: BmxCourse;
}

/** Edits share the items that they leave alone, so identity is enough to compare by. */
function spliceBetween<Item>(from: readonly Item[], to: readonly Item[]): Splice<Item> {
  const shorter = Math.min(from.length, to.length);
  let at = from === to ? shorter : 0;
  while (at < shorter && from[at] === to[at]) at++;
  let tail = 0;
  while (at + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { at, removed: from.length - at - tail, added: to.slice(at, to.length - tail) };
}

export function stepBetween({ ground }: BmxCourse, course: BmxCourse): Step {
  return { ...spliceBetween(ground, course.ground), rest: { ...course, ground: [] } };
}

/** Takes the last step off `from`, and leaves the way back on `onto`. With none, the course stays. */
export function applyStep(course: BmxCourse, from: Step[], onto: Step[]): BmxCourse {
  const step = from.pop();
  if (!step) return course;
  const reached = { ...step.rest, ground: course.ground.toSpliced(step.at, step.removed, ...step.added) };
  onto.push(stepBetween(reached, course));
  return reached;
}

export interface Change {
  /** The two courses ride the same outside these x. */
  left: number;
  right: number;
  /** A part of the later one that is new or has changed. */
  part?: Part;
  /** It may hold more points and pieces than the earlier one. */
  grows?: boolean;
}

/** How the ground, the set pieces and the checkpoints of two courses differ, if they do. */
export function changeBetween(before: BmxCourse, after: BmxCourse): Change | undefined {
  const change: Change = { left: Infinity, right: -Infinity };
  function compare<Item>(
    kind: Part["kind"],
    [from, to]: (readonly Item[])[],
    rangeOf: (item: Item, index: number, list: readonly Item[]) => Range,
  ): void {
    const { at, removed, added } = spliceBetween(from, to);
    if (added.length > removed || (kind === "decks" && added.length > 0)) change.grows = true;
    if (added.length > 0) change.part ??= { kind, index: at };
    for (const [list, count] of [[from, removed] as const, [to, added.length] as const])
      for (let i = at; i < at + count; i++) {
        const [left, right] = rangeOf(list[i], i, list);
        change.left = Math.min(change.left, left);
        change.right = Math.max(change.right, right);
      }
  }
  // A point also shapes its neighbours' corners.
  compare("point", [before.ground, after.ground], (_, i, points) => [
    points[i - 2]?.[0] ?? -Infinity,
    points[i + 2]?.[0] ?? Infinity,
  ]);
  for (const kind of PIECE_KINDS)
    compare(kind, [piecesOf(before, kind), piecesOf(after, kind)], KINDS[kind].rangeOf);
  compare("checkpoint", [before.checkpoints ?? [], after.checkpoints ?? []], (x) => [x, x]);
  return change.left <= change.right ? change : undefined;
}
