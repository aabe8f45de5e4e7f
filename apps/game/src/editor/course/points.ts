// The points of the ground, and of a deck.
import type { BmxCourse } from "hangtime/modes";
import { clamp, findGroundFault, type GroundPoint, mostRound } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import { keepCheckpoints } from "./flags.ts";
import { onGrid, pointsBefore, pointsOf } from "./lines.ts";
import { type Attempt, type Part, withList } from "./parts.ts";

export function addPoint(course: BmxCourse, at: Point, deck?: number): Attempt {
  const x = onGrid(at.x);
  const part: Part = { kind: "point", index: pointsBefore(pointsOf(course, deck), x), deck };
  return withPoints(course, part, 0, [x, onGrid(at.y)]);
}

/** A point stays between its neighbours, and the start stays behind the first flag. */
export function movePoint(course: BmxCourse, part: Part, to: Point): Attempt {
  const { index, deck } = part;
  const { checkpoints = [], finish = Infinity } = course;
  const points = pointsOf(course, deck);
  const [x, y, ...round] = points[index];
  const least = Math.floor(points[index - 1]?.[0] ?? -Infinity) + 1;
  const flag = index === 0 && deck === undefined ? Math.min(checkpoints[0] ?? Infinity, finish) : Infinity;
  const most = Math.ceil(Math.min(points[index + 1]?.[0] ?? Infinity, flag)) - 1;
  const point = [least > most ? x : onGrid(clamp(to.x, least, most)), onGrid(to.y), ...round];
  const moved = point[0] === x && point[1] === y ? { course, part } : withPoints(course, part, 1, point);
  if (typeof moved === "string" || point[0] === onGrid(to.x)) return moved;
  const isAtFlag = to.x > x && flag <= most + 1;
  return {
    ...moved,
    warning: isAtFlag ? "The start stays behind the flags." : "A point stops at its neighbours.",
  };
}

/** The course starts at its first point, so deleting that may leave checkpoints behind the start. */
export function deletePoint(course: BmxCourse, part: Part): Attempt {
  if (pointsOf(course, part.deck).length === 2)
    return `${part.deck === undefined ? "The ground" : "A deck"} needs two points.`;
  const edit = withPoints(course, part, 1);
  if (typeof edit === "string") return "That point cannot be deleted.";
  return keepCheckpoints(edit.course, (x) => x >= edit.course.ground[0][0], "before the start");
}

export function isCorner(course: BmxCourse, { kind, index, deck }: Part): boolean {
  return kind === "point" && index > 0 && index < pointsOf(course, deck).length - 1;
}

/** From 0 (sharp) to 1 (as round as it can be), on a scale along which a crest's launch speed rises evenly. */
export function roundness(course: BmxCourse, { index, deck }: Part): number {
  const points = pointsOf(course, deck);
  return Math.sqrt(Math.min(1, (points[index][2] ?? Infinity) / mostRound(points, index)));
}

export function roundCorner(course: BmxCourse, part: Part, share: number): Attempt {
  const points = pointsOf(course, part.deck);
  const [x, y, before] = points[part.index];
  const wanted = Math.max(0, share) ** 2 * mostRound(points, part.index);
  // With no `round` of its own, a corner stays fully round wherever its neighbours go.
  const round = share >= 1 ? [] : [Number(wanted.toPrecision(3))];
  return round[0] === before ? { course, part } : withPoints(course, part, 1, [x, y, ...round]);
}

function withPoints(course: BmxCourse, part: Part, removed: number, ...added: GroundPoint[]): Attempt {
  const { index, deck } = part;
  const points = pointsOf(course, deck).toSpliced(index, removed, ...added);
  const changed = withList(course, deck === undefined ? "ground" : "points", points, deck);
  const isSound =
    !findGroundFault(points.slice(Math.max(0, index - 2), index + 2)) &&
    changed.ground[0][0] < (course.finish ?? Infinity);
  return isSound ? { course: changed, part } : "A point cannot go there.";
}
