import * as v from "valibot";
import { endOfHold } from "../core/command.ts";
import { LIMITS } from "../core/limits.ts";
import { heldInputs, toCommands, toHeldInputs } from "../formats/inputs.ts";
import { isCourseNamed, scenarioFields } from "../formats/scenario.ts";
import {
  anyObject,
  fields,
  formatOne,
  listOf,
  numbers,
  onlyFieldsOf,
  wholeBetween,
} from "../formats/schemas.ts";
import { InputError, validate } from "../formats/validate.ts";
import { MODES } from "../registry.ts";
import { packInputs, unpackInputs } from "./packing.ts";
import { type Replay, type Result, RULES, readStoredSetup } from "./replay.ts";
import { packTrack, unpackTrack } from "./track.ts";

/** Inputs are listed, for people and scripts to read, unless there are more changes than this. */
const MOST_LISTED = 50_000;

const ticks = wholeBetween(0, LIMITS.ticks);
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, "expected 16 hex digits"));

export const rulesSchema: v.GenericSchema<unknown, number> = wholeBetween(0, 1e9);
export const resultSchema: v.GenericSchema<unknown, Result> = fields({ ticks, finished: v.boolean(), hash });

/** The fields that make a scenario a replay. */
const RECORD = {
  format: formatOne,
  rules: rulesSchema,
  result: resultSchema,
  courseId: v.optional(v.string()),
  practice: v.optional(v.boolean()),
  inputs: v.lazy((value) => (Array.isArray(value) ? heldInputs : fields({ ticks, packed: v.string() }))),
  hashes: listOf(hash),
  splits: listOf(numbers("[checkpoint, tick]", 2), LIMITS.ticks),
  track: fields({ ticks, every: wholeBetween(1, LIMITS.ticks), packed: v.string() }),
};

/** A replay as JSON. It carries its whole course, so it outlives any change to a built-in one. */
export function toReplayFile(replay: Replay, { compact = false }: { compact?: boolean } = {}): object {
  const { rules, result, courseId, practice, setup, commands, hashes, splits, track } = replay;
  const listed = !compact && countChanges(commands) <= MOST_LISTED;
  const inputs = listed ? toHeldInputs(commands) : { ticks: commands.length, packed: packInputs(commands) };
  return {
    format: 1,
    rules,
    result,
    courseId,
    practice,
    ...setup,
    inputs,
    hashes,
    splits,
    track: packTrack(track),
  };
}

/** The text of a replay file, with a field to a line. Throws if no reader would accept its size. */
export function writeReplayFile(replay: Replay): string {
  for (const compact of [false, true]) {
    const entries = Object.entries(toReplayFile(replay, { compact })).filter(
      ([, value]) => value !== undefined,
    );
    const text = `{\n${entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(",\n")}\n}\n`;
    // The margin is for a name, whose characters may take several bytes each.
    if (text.length + 4 * LIMITS.nameLength <= LIMITS.fileBytes) return text;
  }
  throw new InputError("", `the replay would be larger than the limit of ${LIMITS.fileBytes / 1e6} MB`);
}

export function isReplayFile(value: unknown): boolean {
  return typeof value === "object" && value !== null && ("result" in value || "rules" in value);
}

/** Checks the form of a replay as parsed from JSON. Only `verifyReplay` shows that it is true. */
export function readReplayFile(value: unknown): Replay {
  const file = validate(anyObject, value);
  if (!isReplayFile(file))
    throw new InputError("result", "missing; this is not a replay. `hangtime run --record` makes one");
  const { format = 1, rules = RULES } = file;
  // Another release may have fields of its own.
  if (format === 1 && rules === RULES)
    validate(onlyFieldsOf({ ...scenarioFields(...MODES), ...RECORD }), file);
  const { format: _, inputs, track, splits, courseId, ...record } = validate(v.object(RECORD), file);
  const stored = Object.fromEntries(Object.entries(file).filter(([key]) => !Object.hasOwn(RECORD, key)));
  const scenario = readStoredSetup(stored, record.rules);
  const commands = Array.isArray(inputs) ? toCommands(inputs) : unpackInputs(inputs.packed, inputs.ticks);
  return {
    ...record,
    ...scenario,
    courseId: isCourseNamed(scenario.setup.course, courseId) ? courseId : scenario.courseId,
    commands,
    splits: splits as Replay["splits"],
    track: unpackTrack(track),
  };
}

function countChanges(commands: Uint32Array): number {
  let changes = 0;
  for (let start = 0; start < commands.length; start = endOfHold(commands, start)) changes++;
  return changes;
}
