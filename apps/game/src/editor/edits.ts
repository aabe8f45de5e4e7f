// Every change that can be made to a course. Each takes a valid course and returns a valid one: what cannot
// be done goes as far as it can, or changes nothing.
import { type BmxCourse, LIMITS } from "hangtime/modes";
import { clamp, findGroundFault, type GroundPoint, mostRound } from "hangtime/vehicles";
import type { Point } from "../render/shapes.ts";

/** Something on a course that can be picked up. The finish has index 0. */
export interface Part {
  kind: "point" | "checkpoint" | "finish";
  index: number;
}

/** A course after an edit, and where the part concerned now is. */
export interface Edit {
  course: BmxCourse;
  part?: Part;
  /** What the author must be told: it did less than was asked, or took something else away. */
  warning?: string;
}

const OUT_OF_BOUNDS = "A checkpoint goes between the start and the finish.";

/** Edits land on whole units, which keeps files and links short. */
const onGrid = (value: number): number => clamp(Math.round(value), -LIMITS.coordinate, LIMITS.coordinate) + 0;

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

export function pointsBefore({ ground }: BmxCourse, x: number): number {
  return countBelow(ground, x, (point) => point[0]);
}

export function xOf(
  { ground, checkpoints = [], finish = Infinity }: BmxCourse,
  { kind, index }: Part,
): number {
  if (kind === "point") return ground[index][0];
  return kind === "checkpoint" ? checkpoints[index] : finish;
}

/** Where a course begins and ends in x. */
export function extentOf({ ground, finish = -Infinity, checkpoints = [] }: BmxCourse): [number, number] {
  return [ground[0][0], Math.max(ground[ground.length - 1][0], finish, checkpoints.at(-1) ?? finish)];
}

export function addPart(course: BmxCourse, kind: Part["kind"], at: Point): Edit {
  const x = onGrid(at.x);
  if (kind === "checkpoint") return addCheckpoint(course, x);
  if (kind === "finish") return placeFinish(course, x);
  const index = pointsBefore(course, x);
  const added = withPoints(course, index, 0, [x, onGrid(at.y)]);
  return added === course
    ? { course, warning: "A point cannot go there." }
    : { course: added, part: { kind, index } };
}

/** A point stays between its neighbours. Flags slide along the ground. */
export function movePart(course: BmxCourse, part: Part, to: Point): Edit {
  if (part.kind !== "point") {
    const x = part.kind === "checkpoint" ? clamp(onGrid(to.x), ...checkpointRange(course)) : onGrid(to.x);
    const moved = addPart(removePart(course, part), part.kind, { ...to, x });
    if (!moved.part) return { course, part };
    return x === onGrid(to.x) ? moved : { ...moved, warning: OUT_OF_BOUNDS };
  }
  const { index } = part;
  const { ground, checkpoints = [], finish = Infinity } = course;
  const [x, y, ...round] = ground[index];
  const least = Math.floor(ground[index - 1]?.[0] ?? -Infinity) + 1;
  const flag = index === 0 ? Math.min(checkpoints[0] ?? Infinity, finish) : Infinity;
  const most = Math.ceil(Math.min(ground[index + 1]?.[0] ?? Infinity, flag)) - 1;
  const point = [least > most ? x : onGrid(clamp(to.x, least, most)), onGrid(to.y), ...round];
  return { course: point[0] === x && point[1] === y ? course : withPoints(course, index, 1, point), part };
}

/** The course starts at its first point, so deleting that may leave checkpoints behind the start. */
export function deletePart(course: BmxCourse, part: Part): Edit {
  const left = removePart(course, part);
  return {
    course: left,
    warning: part.kind === "point" ? lostCheckpoints(course, left, "before the start") : undefined,
  };
}

function removePart(course: BmxCourse, { kind, index }: Part): BmxCourse {
  if (kind === "point") return withPoints(course, index, 1);
  if (kind === "checkpoint") return withCheckpoints(course, course.checkpoints?.toSpliced(index, 1));
  const { finish: _, ...freeRide } = course;
  return freeRide;
}

export function isCorner({ ground }: BmxCourse, { kind, index }: Part): boolean {
  return kind === "point" && index > 0 && index < ground.length - 1;
}

/** From 0 (sharp) to 1 (as round as it can be), on a scale along which a crest's launch speed rises evenly. */
export function roundness({ ground }: BmxCourse, index: number): number {
  return Math.sqrt(Math.min(1, (ground[index][2] ?? Infinity) / mostRound(ground, index)));
}

export function setRoundness(course: BmxCourse, part: Part, share: number): BmxCourse {
  if (!isCorner(course, part)) return course;
  const [x, y, before] = course.ground[part.index];
  const wanted = Math.max(0, share) ** 2 * mostRound(course.ground, part.index);
  // With no `round` of its own, a corner stays fully round wherever its neighbours go.
  const round = share >= 1 ? [] : [Number(wanted.toPrecision(3))];
  return round[0] === before ? course : withPoints(course, part.index, 1, [x, y, ...round]);
}

export function rename({ name: _, ...course }: BmxCourse, name: string): BmxCourse {
  const kept = name.trim().slice(0, LIMITS.nameLength);
  return kept === "" ? course : { ...course, name: kept };
}

function withPoints(course: BmxCourse, index: number, removed: number, ...added: GroundPoint[]): BmxCourse {
  const ground = course.ground.toSpliced(index, removed, ...added);
  const isSound =
    ground.length <= LIMITS.objects &&
    !findGroundFault(ground.slice(Math.max(0, index - 2), index + 2)) &&
    ground[0][0] < (course.finish ?? Infinity);
  if (!isSound) return course;
  const moved = { ...course, ground };
  const strandsAFlag = (course.checkpoints?.[0] ?? Infinity) < ground[0][0];
  return strandsAFlag
    ? withCheckpoints(
        moved,
        course.checkpoints?.filter((x) => x >= ground[0][0]),
      )
    : moved;
}

function checkpointRange({ ground, finish = Infinity }: BmxCourse): [least: number, most: number] {
  return [Math.floor(ground[0][0]) + 1, Math.ceil(finish) - 1];
}

function addCheckpoint(course: BmxCourse, x: number): Edit {
  const { checkpoints = [] } = course;
  const [least, most] = checkpointRange(course);
  const index = countBelow(checkpoints, x, Number);
  if (x < least || x > most) return { course, warning: OUT_OF_BOUNDS };
  if (checkpoints[index] === x || checkpoints.length >= LIMITS.objects)
    return { course, warning: "A checkpoint cannot go there." };
  return {
    course: withCheckpoints(course, checkpoints.toSpliced(index, 0, x)),
    part: { kind: "checkpoint", index },
  };
}

/** Checkpoints past the new finish go. */
function placeFinish(course: BmxCourse, wanted: number): Edit {
  const finish = Math.max(wanted, Math.floor(course.ground[0][0]) + 1);
  const kept = course.checkpoints?.filter((x) => x < finish);
  const placed = withCheckpoints({ ...course, finish }, kept);
  const warning = finish === wanted ? undefined : "The finish goes after the start.";
  return {
    course: placed,
    part: { kind: "finish", index: 0 },
    warning: lostCheckpoints(course, placed, "past the finish") ?? warning,
  };
}

function lostCheckpoints(before: BmxCourse, after: BmxCourse, where: string): string | undefined {
  const lost = (before.checkpoints?.length ?? 0) - (after.checkpoints?.length ?? 0);
  if (lost === 0) return undefined;
  return lost === 1 ? `A checkpoint ${where} was removed.` : `${lost} checkpoints ${where} were removed.`;
}

function withCheckpoints(
  { checkpoints: _, ...course }: BmxCourse,
  checkpoints: readonly number[] = [],
): BmxCourse {
  return checkpoints.length === 0 ? course : { ...course, checkpoints };
}
