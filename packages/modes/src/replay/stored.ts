// What a replay file and a link both store.
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import type { RunSpec } from "../core/mode.ts";
import { knowsRules } from "../core/versions.ts";
import { checkWork, readScenarioFields } from "../formats/scenario.ts";
import { fields, wholeBetween } from "../formats/schemas.ts";
import { InputError } from "../formats/validate.ts";
import type { Result } from "./replay.ts";

export const ticksSchema: v.GenericSchema<unknown, number> = wholeBetween(0, LIMITS.ticks);
export const rulesSchema: v.GenericSchema<unknown, number> = wholeBetween(0, 1e9);
export const hashSchema: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.regex(/^[0-9a-f]{16}$/, "expected 16 hex digits"),
);
export const resultSchema: v.GenericSchema<unknown, Result> = fields({
  ticks: ticksSchema,
  finished: v.boolean(),
  hash: hashSchema,
});

/** A stored run's set-up. Under unknown rules its stats may be unknown too, and then its course and seats will do. */
export function readStoredSetup(stored: Record<string, unknown>, rules: number, ticks: number): RunSpec {
  const read = (setupFields: object): RunSpec => {
    const { mode, courseId, setup } = readScenarioFields({ ...setupFields, inputs: [] });
    return { mode, courseId, setup };
  };
  let spec: RunSpec;
  try {
    spec = read(stored);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    spec = read({ course: stored.course, ...("seats" in stored && { seats: stored.seats }) });
    if (knowsRules(spec.mode, rules)) throw error;
  }
  checkWork(spec, ticks);
  return spec;
}
