// Checkpoints and the finish.
import { type BmxCourse, LIMITS } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import { countBelow, onGrid, type Range } from "./lines.ts";
import { type Attempt, type Edit, withField } from "./parts.ts";

const OUT_OF_BOUNDS = "A checkpoint goes between the start and the finish.";

function checkpointRange({ ground, finish = Infinity }: BmxCourse): Range {
  return [Math.floor(ground[0][0]) + 1, Math.ceil(finish) - 1];
}

export function addCheckpoint(course: BmxCourse, x: number): Attempt {
  const { checkpoints = [] } = course;
  const [least, most] = checkpointRange(course);
  const index = countBelow(checkpoints, x, Number);
  if (x < least || x > most) return OUT_OF_BOUNDS;
  if (checkpoints[index] === x || checkpoints.length >= LIMITS.objects)
    return "A checkpoint cannot go there.";
  return {
    course: { ...course, checkpoints: checkpoints.toSpliced(index, 0, x) },
    part: { kind: "checkpoint", index },
  };
}

export function moveCheckpoint(course: BmxCourse, index: number, wanted: number): Attempt {
  const x = clamp(wanted, ...checkpointRange(course));
  const moved = addCheckpoint(removeCheckpoint(course, index), x);
  return typeof moved === "string" || x === wanted ? moved : { ...moved, warning: OUT_OF_BOUNDS };
}

export function removeCheckpoint(course: BmxCourse, index: number): BmxCourse {
  return withField(course, "checkpoints", course.checkpoints?.toSpliced(index, 1));
}

/** Checkpoints past the new finish go. */
export function placeFinish(course: BmxCourse, wanted: number): Edit {
  const finish = onGrid(Math.max(wanted, Math.floor(course.ground[0][0]) + 1));
  const placed = keepCheckpoints({ ...course, finish }, (x) => x < finish, "past the finish");
  return {
    course: placed.course,
    part: { kind: "finish", index: 0 },
    warning: placed.warning ?? (finish === wanted ? undefined : "The finish goes after the start."),
  };
}

/** Removes the others, and says that they were `where`. */
export function keepCheckpoints(course: BmxCourse, isKept: (x: number) => boolean, where: string): Edit {
  const { checkpoints = [] } = course;
  const kept = checkpoints.filter(isKept);
  const lost = checkpoints.length - kept.length;
  if (lost === 0) return { course };
  return {
    course: withField(course, "checkpoints", kept),
    warning: lost === 1 ? `A checkpoint ${where} was removed.` : `${lost} checkpoints ${where} were removed.`,
  };
}
