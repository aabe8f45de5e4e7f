// Every change that can be made to a course. Each takes a valid course and returns a valid one: what cannot
// be done goes as far as it can, or changes nothing, and says why.
import { type BmxCourse, type Landmark, LIMITS } from "hangtime/modes";
import { lerp } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import { addCheckpoint, moveCheckpoint, placeFinish, removeCheckpoint } from "./flags.ts";
import { isPieceKind } from "./kinds.ts";
import { onGrid } from "./lines.ts";
import { asFarAsAllowed, ifAllowed } from "./obstacles.ts";
import { type Attempt, type Edit, isPiece, type Part, placeOf, withField } from "./parts.ts";
import { addPiece, deletePiece, dragPiece } from "./pieces.ts";
import { addPoint, deletePoint, movePoint } from "./points.ts";

/** What can be put down at a place. A landmark is chosen by name. */
export type Placeable = Exclude<Part["kind"], "landmark">;

/** A point or a surface goes on `deck`, if one is given. */
export function addPart(course: BmxCourse, kind: Placeable, at: Point, deck?: number): Edit {
  if (isPieceKind(kind)) return addPiece(course, kind, at, deck);
  if (kind === "finish") return placeFinish(course, onGrid(at.x));
  return ifAllowed(
    { course },
    kind === "point" ? addPoint(course, at, deck) : addCheckpoint(course, onGrid(at.x)),
  );
}

/** It may pass an obstacle, but stops short of one that it would end in. */
export function movePart(course: BmxCourse, part: Part, to: Point, grip = 0): Edit {
  const from = placeOf(course, part, grip);
  return asFarAsAllowed({ course, part }, Math.hypot(to.x - from.x, to.y - from.y), (share) =>
    moveTo(course, part, grip, { x: lerp(to.x, from.x, 1 - share), y: lerp(to.y, from.y, 1 - share) }),
  );
}

function moveTo(course: BmxCourse, part: Part, grip: number, to: Point): Attempt {
  if (isPiece(part)) return dragPiece(course, part, grip, to);
  if (part.kind === "point") return movePoint(course, part, to);
  const x = onGrid(to.x);
  if (x === placeOf(course, part).x) return { course, part };
  if (part.kind === "checkpoint") return moveCheckpoint(course, part.index, x);
  if (part.kind === "finish") return placeFinish(course, x);
  return { course: withField(course, "landmark", { ...course.landmark, x }), part };
}

export function deletePart(course: BmxCourse, part: Part): Edit {
  if (isPiece(part)) return deletePiece(course, part);
  if (part.kind === "point") return ifAllowed({ course, part }, deletePoint(course, part));
  if (part.kind === "checkpoint") return { course: removeCheckpoint(course, part.index) };
  return { course: withField(course, part.kind, undefined) };
}

export function rename(course: BmxCourse, name: string): BmxCourse {
  return withField(course, "name", name.trim().slice(0, LIMITS.nameLength) || undefined);
}

/** It takes the place of the one before, or else stands at `x`. */
export function setLandmark(course: BmxCourse, kind: Landmark | undefined, x: number): BmxCourse {
  return withField(course, "landmark", kind && { kind, x: course.landmark?.x ?? onGrid(x) });
}
