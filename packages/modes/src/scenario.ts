import * as v from "valibot";
import { AXES, BUTTONS, endOfHold, type Input, toCommand, toInput } from "./command.ts";
import { fingerprint } from "./fingerprint.ts";
import { lookUpGenerated } from "./generated.ts";
import { LIMITS } from "./limits.ts";
import type { Course, Mode, Setup } from "./mode.ts";
import { builtInCourses, MODES } from "./registry.ts";
import { anyObject, between, fields, listOf, wholeBetween } from "./schemas.ts";
import { InputError, shorten, validate } from "./validate.ts";

/** Controls, held for a number of ticks. */
export type HeldInput = Input & { ticks: number };

/** A run, written down: a mode's set-up, and what the driver does. */
export interface Scenario {
  mode: Mode;
  /** Set when the course was given by name. */
  courseId?: string;
  setup: Setup;
  inputs: readonly HeldInput[] | "autopilot";
}

const heldInput = fields({
  ticks: wholeBetween(0, LIMITS.ticks),
  ...v.entriesFromList(AXES, v.optional(between(-1, 1))),
  ...v.entriesFromList(BUTTONS, v.optional(v.boolean())),
});

export const heldInputs: v.GenericSchema<unknown, HeldInput[]> = v.pipe(
  listOf(heldInput, LIMITS.ticks),
  v.check(
    (inputs) => countTicks(inputs) <= LIMITS.ticks,
    (issue) => `${countTicks(issue.input)} ticks in all is past the limit of ${LIMITS.ticks}`,
  ),
);

const inputsSchema = v.lazy((value) =>
  Array.isArray(value)
    ? heldInputs
    : v.literal("autopilot", 'expected a list of held controls, or "autopilot"'),
);

/** Checks a scenario as parsed from JSON. Throws an `InputError` that names the field. */
export function readScenario(value: unknown): Scenario {
  const file = validate(anyObject, value);
  // The mode decides which fields belong, and the course decides the mode. So a misspelt `course` comes first.
  if (file.course === undefined) validate(scenarioSchema(...MODES), file);
  const { mode, course } = readCourse(file.course, "course");
  const { inputs, ...options } = validate(scenarioSchema(mode), file);
  const courseId = typeof file.course === "string" ? file.course : undefined;
  return { mode, courseId, setup: { ...options, course }, inputs };
}

/** Checks a course object, or looks up the id of a built-in or generated one. `field` is where it sits in its file. */
export function readCourse(value: unknown, field = ""): { mode: Mode; course: Course } {
  const course = typeof value === "string" ? findCourse(value, field) : validate(anyObject, value, field);
  const ids = MODES.map(({ id }) => id);
  const { mode: id } = validate(v.object({ mode: v.picklist(ids) }), course, field);
  const mode = MODES[ids.indexOf(id)];
  return { mode, course: validate(mode.courseSchema, course, field) };
}

export function countTicks(inputs: readonly HeldInput[]): number {
  return inputs.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** A command for each tick. */
export function toCommands(inputs: readonly HeldInput[]): Uint32Array {
  const commands = new Uint32Array(countTicks(inputs));
  let start = 0;
  for (const held of inputs) {
    commands.fill(toCommand(held), start, start + held.ticks);
    start += held.ticks;
  }
  return commands;
}

export function toHeldInputs(commands: Uint32Array): HeldInput[] {
  const inputs: HeldInput[] = [];
  for (let start = 0, end = 0; start < commands.length; start = end) {
    end = endOfHold(commands, start);
    inputs.push({ ticks: end - start, ...toInput(commands[start]) });
  }
  return inputs;
}

/** Whether `id` names exactly this course here, so that the name can stand for it. */
export function isCourseNamed(course: Course, id: string | undefined): id is string {
  const named = id === undefined ? undefined : lookUpCourse(id);
  return named !== undefined && fingerprint({ course: named }) === fingerprint({ course });
}

function scenarioSchema(...modes: Mode[]): v.GenericSchema<unknown, Pick<Scenario, "inputs">> {
  const setupFields: object = Object.assign({}, ...modes.map((mode) => mode.setupFields));
  return fields({ course: v.unknown(), ...setupFields, inputs: inputsSchema });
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
