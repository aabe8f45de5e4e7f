import * as v from "valibot";
import { fingerprint } from "../core/fingerprint.ts";
import { hasFinish } from "../core/goal.ts";
import { LIMITS } from "../core/limits.ts";
import type { Course, Mode, RunSpec } from "../core/mode.ts";
import { lookUpGenerated } from "../generation/generated.ts";
import { builtInCourses, MODES } from "../registry.ts";
import { checkCrowd } from "./crowding.ts";
import { anyObject } from "./schemas.ts";
import { InputError, pathTo, shorten, validate } from "./validate.ts";

/** Checks a course object, or looks up the id of a built-in or generated one. `field` is where it sits in its file. */
export function readCourse(value: unknown, field = ""): { mode: Mode; course: Course } {
  const { mode, course } = readCourseFields(value, field);
  checkCrowd(mode.densestCrowd({ course }), LIMITS.ticks, field);
  checkStart({ mode, setup: { course } }, field);
  return { mode, course };
}

/** The checks that need to know nothing of the run. */
export function readCourseFields(value: unknown, field: string): { mode: Mode; course: Course } {
  const course = typeof value === "string" ? findCourse(value, field) : validate(anyObject, value, field);
  if (!("mode" in course) && "course" in course)
    throw new InputError(field, 'this is a scenario or a replay; give only what it has under "course"');
  const ids = MODES.map(({ id }) => id);
  const { mode: id } = validate(v.object({ mode: v.picklist(ids) }), course, field);
  const mode = MODES[ids.indexOf(id)];
  return { mode, course: validate(mode.courseSchema, course, field) };
}

export function checkStart({ mode, setup }: RunSpec, field: string): void {
  // A free ride has nothing to gain by being moved clear.
  const fault = hasFinish(mode, setup.course) && mode.findStartFault?.(setup);
  if (fault) throw new InputError(pathTo(field, fault.at), fault.cause);
}

/** Whether `id` names exactly this course here, so that the name can stand for it. */
export function isCourseNamed(course: Course, id: string | undefined): id is string {
  const named = id === undefined ? undefined : lookUpCourse(id);
  return (
    named !== undefined && fingerprint({ ...named, format: 1 }) === fingerprint({ ...course, format: 1 })
  );
}

function lookUpCourse(id: string): Course | undefined {
  return (builtInCourses().find((entry) => entry.id === id) ?? lookUpGenerated(id))?.course;
}

function findCourse(id: string, field: string): Course {
  const found = lookUpCourse(id);
  if (found) return found;
  throw new InputError(
    field,
    `"${shorten(id)}" is not a built-in course, such as ${MODES[0].courses[0].id}; \`hangtime courses\` lists them. A generated one is MODE-SEED or MODE-air-SEED, with a seed up to ${LIMITS.seed}`,
  );
}
