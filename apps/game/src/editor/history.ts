import type { BmxCourse } from "hangtime/modes";
import type { GroundPoint } from "hangtime/vehicles";

/** How to get from one course to another. It holds only the points that differ, so undo needs no limit. */
export interface Step {
  at: number;
  removed: number;
  added: readonly GroundPoint[];
  /** The other course, less its ground. */
  rest: BmxCourse;
}

/** Edits share the points that they leave alone, so identity is enough to compare by. */
export function stepBetween({ ground: from }: BmxCourse, course: BmxCourse): Step {
  const to = course.ground;
  const shorter = Math.min(from.length, to.length);
  let at = 0;
  while (at < shorter && from[at] === to[at]) at++;
  let tail = 0;
  while (at + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return {
    at,
    removed: from.length - at - tail,
    added: to.slice(at, to.length - tail),
    rest: { ...course, ground: [] },
  };
}

/** Takes the last step off `from`, and leaves the way back on `onto`. With none, the course stays. */
export function applyStep(course: BmxCourse, from: Step[], onto: Step[]): BmxCourse {
  const step = from.pop();
  if (!step) return course;
  const reached = { ...step.rest, ground: course.ground.toSpliced(step.at, step.removed, ...step.added) };
  onto.push(stepBetween(reached, course));
  return reached;
}

/** The stretch of x in which the ground of two courses may differ. A point also shapes its neighbours' corners. */
export function reshapedBetween(
  before: BmxCourse,
  after: BmxCourse,
): [left: number, right: number] | undefined {
  const { at, removed, added } = stepBetween(before, after);
  if (removed + added.length === 0) return undefined;
  return [after.ground[at - 2]?.[0] ?? -Infinity, after.ground[at + added.length + 1]?.[0] ?? Infinity];
}
