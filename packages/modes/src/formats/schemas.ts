// The parts that every mode's course and scenario schemas are made of.
import { hypot, type StatTable } from "hangtime/vehicles";
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import type { Versions } from "../core/versions.ts";
import { shorten } from "./validate.ts";

type Schema<Output> = v.GenericSchema<unknown, Output>;
type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export function between(min: number, max: number): Schema<number> {
  const outside = (issue: v.BaseIssue<unknown>): string => `${issue.received} is outside ${min} to ${max}`;
  // Adding 0 turns -0 into 0. JSON reads -0 but writes 0, so a run on it would differ from its own recording.
  const unsigned = v.transform((value: number) => value + 0);
  return v.pipe(v.number(), v.minValue(min, outside), v.maxValue(max, outside), unsigned);
}

export function wholeBetween(min: number, max: number): Schema<number> {
  return v.pipe(
    between(min, max),
    v.integer((issue) => `${issue.received} is not a whole number`),
  );
}

export const coordinate: Schema<number> = between(-LIMITS.coordinate, LIMITS.coordinate);
export const speed: Schema<number> = between(-LIMITS.speed, LIMITS.speed);

/** A file's version, where this release reads each of `known`. */
export function formatOf<const Known extends number>(...known: Known[]): Schema<Known> {
  return v.picklist(known, ({ input, received }) =>
    typeof input === "number"
      ? `this version reads format ${known.join(" or ")}, not ${received}`
      : `expected the number ${known.join(" or ")}, but got ${shorten(received)}`,
  );
}

/** Any object. valibot's own object schemas let arrays through. */
export const anyObject: Schema<Record<string, unknown>> = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  (issue) =>
    issue.input === undefined ? "missing" : `expected an object, but got ${shorten(issue.received)}`,
);

/** An object with no field that `entries` lacks. */
export function onlyFieldsOf(entries: object): Schema<unknown> {
  const noStrangers = noFault((value: Record<string, unknown>) => {
    const key = Object.keys(value).find((name) => !Object.hasOwn(entries, name));
    if (key === undefined) return undefined;
    return { at: [key], cause: `unknown field; the fields here are ${Object.keys(entries).join(", ")}` };
  });
  return v.pipe(anyObject, noStrangers);
}

/** An object with these fields and no others. A misspelt key is named before the key that it leaves missing. */
export function fields<Entries extends v.ObjectEntries>(entries: Entries): Schema<Fields<Entries>> {
  return v.pipe(onlyFieldsOf(entries), v.object(entries) as v.GenericSchema<unknown, Fields<Entries>>);
}

/** A list whose length is checked before its items, so that an oversized one is refused at once. */
export function listOf<Item>(item: Schema<Item>, most: number = LIMITS.objects): Schema<Item[]> {
  const shortEnough = v.custom<unknown>(
    (value) => !Array.isArray(value) || value.length <= most,
    (issue) => `${(issue.input as unknown[]).length} items is past the limit of ${most}`,
  );
  return v.pipe(shortEnough, v.array(item));
}

/** A short list of numbers, such as `[x, y]`. `shape` shows the user what is wanted. */
export function numbers(shape: string, least: number, most: number = least): Schema<number[]> {
  const rightLength = v.custom<unknown>(
    (value) => Array.isArray(value) && value.length >= least && value.length <= most,
    `expected ${shape}`,
  );
  return v.pipe(rightLength, v.array(coordinate));
}

export interface Fault {
  /** The way down to it from the value that was checked. */
  at: (string | number)[];
  cause: string;
}

/** A check across a value's parts. */
export function noFault<Value>(find: (value: Value) => Fault | undefined): v.RawCheckAction<Value> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const fault = dataset.typed ? find(dataset.value) : undefined;
    if (!fault) return;
    const path = fault.at.map((key) => ({ type: "unknown", origin: "value", input: null, key, value: null }));
    addIssue({ message: fault.cause, path: path as [v.UnknownPathItem] });
  });
}

/** Overrides for any of a table's stats, each within its range. */
export function statOverrides<Name extends string>(
  table: StatTable<Name>,
): Schema<Partial<Record<Name, number>>> {
  const names = Object.keys(table) as Name[];
  const entries = names.map((name) => [name, v.optional(between(table[name].min, table[name].max))]);
  return fields(Object.fromEntries(entries)) as Schema<Partial<Record<Name, number>>>;
}

/** The fields that open every course. */
export function courseHeader<Id extends string>(
  mode: Id,
  { tunes }: Versions,
): {
  format: v.OptionalSchema<Schema<1>, undefined>;
  mode: Schema<Id>;
  name: v.OptionalSchema<Schema<string>, undefined>;
  tune: v.OptionalSchema<Schema<string>, undefined>;
} {
  return {
    format: v.optional(formatOf(1)),
    mode: v.literal(mode),
    name: v.optional(
      v.pipe(v.string(), v.maxLength(LIMITS.nameLength, `longer than ${LIMITS.nameLength} characters`)),
    ),
    tune: v.optional(v.picklist(Object.keys(tunes))),
  };
}

/** For a mode's `findStartFault`. `field` lists solid `[x, z, radius]` circles. */
export function findCircleOver(
  field: string,
  circles: readonly (readonly number[])[] = [],
  { x = 0, z = 0 }: { x?: number; z?: number } = {},
): Fault | undefined {
  const index = circles.findIndex((circle) => hypot(circle[0] - x, circle[1] - z) < circle[2]);
  return index < 0 ? undefined : { at: [field, index], cause: `it covers the start, at x = ${x}, z = ${z}` };
}
