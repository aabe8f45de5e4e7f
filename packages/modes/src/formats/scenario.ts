import * as v from "valibot";
import { fingerprint } from "../core/fingerprint.ts";
import { LIMITS } from "../core/limits.ts";
import type { Course, Mode, Setup } from "../core/mode.ts";
import { lookUpGenerated } from "../generation/generated.ts";
import { builtInCourses, MODES } from "../registry.ts";
import { type HeldInput, heldInputs } from "./inputs.ts";
import { anyObject, fields } from "./schemas.ts";
import { InputError, shorten, validate } from "./validate.ts";

/** A run, written down: a mode's set-up, and what the driver does. */
export interface Scenario {
  mode: Mode;
  /** Set when the course was given by name. */
  courseId?: string;
  setup: Setup;
  inputs: readonly HeldInput[] | "autopilot";
}

const inputsSchema = v.lazy((value) =>
  Array.isArray(value)
    ? heldInputs
    : v.literal("autopilot", 'expected a list of held controls, or "autopilot"'),
);

/** Checks a scenario as parsed from JSON. Throws an `InputError` that names the field. */
export function readScenario(value: unknown): Scenario {
  const file = validate(anyObject, value);
  if (file.course === undefined && "mode" in file)
    throw new InputError(
      "course",
      'missing; this is a course, and a scenario is { "course": …, "inputs": … }',
    );
  // The mode decides which fields belong, and the course decides the mode. So a misspelt `course` comes first.
  if (file.course === undefined) validate(fields(scenarioFields(...MODES)), file);
  const { mode, course } = readCourse(file.course, "course");
  const { inputs, ...options } = validate(fields(scenarioFields(mode)), file);
  const courseId = typeof file.course === "string" ? file.course : undefined;
  return { mode, courseId, setup: { ...options, course }, inputs };
}

/** Checks a course object, or looks up the id of a built-in or generated one. `field` is where it sits in its file. */
export function readCourse(value: unknown, field = ""): { mode: Mode; course: Course } {
  const course = typeof value === "string" ? findCourse(value, field) : validate(anyObject, value, field);
  if (!("mode" in course) && "course" in course)
    throw new InputError(field, 'this is a scenario or a replay; give only what it has under "course"');
  const ids = MODES.map(({ id }) => id);
  const { mode: id } = validate(v.object({ mode: v.picklist(ids) }), course, field);
  const mode = MODES[ids.indexOf(id)];
  return { mode, course: validate(mode.courseSchema, course, field) };
}

/** Whether `id` names exactly this course here, so that the name can stand for it. */
export function isCourseNamed(course: Course, id: string | undefined): id is string {
  const named = id === undefined ? undefined : lookUpCourse(id);
  return named !== undefined && fingerprint({ course: named }) === fingerprint({ course });
}

/** The fields that a scenario may have, in any of these modes. */
export function scenarioFields(...modes: Mode[]): { inputs: typeof inputsSchema } {
  return Object.assign({ course: v.unknown() }, ...modes.map((mode) => mode.setupFields), {
    inputs: inputsSchema,
  });
}

function lookUpCourse(id: string): Course | undefined {
  return (builtInCourses().find((entry) => entry.id === id) ?? lookUpGenerated(id))?.course;
}

function findCourse(id: string, field: string): Course {
  const found = lookUpCourse(id);
  if (found) return found;
  const known = builtInCourses()
    .map((entry) => entry.id)
    .join(", ");
  throw new InputError(
    field,
    `"${shorten(id)}" is not a built-in course; those are ${known}. A generated one is MODE-SEED, such as ${MODES[0].id}-42, with a seed up to ${LIMITS.seed}`,
  );
}
