import * as v from "valibot";
import type { HeldInput } from "../core/command.ts";
import { LIMITS } from "../core/limits.ts";
import type { Mode, RunSpec } from "../core/mode.ts";
import { MODES } from "../registry.ts";
import { checkStart, readCourseFields } from "./course.ts";
import { checkCrowd } from "./crowding.ts";
import { checkLength, checkSeats, countTicks, heldInputs } from "./inputs.ts";
import { anyObject, fields, wholeBetween } from "./schemas.ts";
import { InputError, validate } from "./validate.ts";

/** A run, written down: a mode's set-up, and what each seat does. */
export interface Scenario extends RunSpec {
  inputs: readonly HeldInput[] | "autopilot";
}

const inputsSchema = v.lazy((value) =>
  Array.isArray(value)
    ? heldInputs
    : v.literal("autopilot", 'expected a list of held controls, or "autopilot"'),
);

/** Checks a scenario as parsed from JSON. Throws an `InputError` that names the field. */
export function readScenario(value: unknown): Scenario {
  const scenario = readScenarioFields(value);
  const { inputs, setup } = scenario;
  const { seats = 1 } = setup;
  if (inputs !== "autopilot") checkSeats(inputs, seats);
  checkWork(scenario, inputs === "autopilot" ? Math.floor(LIMITS.ticks / seats) : countTicks(inputs));
  checkStart(scenario, "course");
  return scenario;
}

/** The checks of each field by itself. */
export function readScenarioFields(value: unknown): Scenario {
  const file = validate(anyObject, value);
  if (file.course === undefined && "mode" in file)
    throw new InputError(
      "course",
      'missing; this is a course, and a scenario is { "course": …, "inputs": … }',
    );
  // The mode decides which fields belong, and the course decides the mode. So a misspelt `course` comes first.
  if (file.course === undefined) validate(fields(scenarioFields(...MODES)), file);
  const { mode, course } = readCourseFields(file.course, "course");
  const { inputs, ...options } = validate(fields(scenarioFields(mode)), file);
  const courseId = typeof file.course === "string" ? file.course : undefined;
  return { mode, courseId, setup: { ...options, course }, inputs };
}

/** Refuses a run that would take too long to simulate. */
export function checkWork({ mode, setup }: RunSpec, ticks: number): void {
  const { seats = 1 } = setup;
  checkLength(ticks, seats);
  checkCrowd(mode.densestCrowd(setup), ticks * seats, "course");
}

/** The fields that a scenario may have, in any of these modes. */
export function scenarioFields(...modes: Mode[]): { inputs: typeof inputsSchema } {
  return Object.assign({ course: v.unknown() }, ...modes.map((mode) => mode.setupFields), {
    seats: v.optional(wholeBetween(1, LIMITS.seats)),
    inputs: inputsSchema,
  });
}
