// A tune is data, and so is a version of the rules: each is a row of stats, and one set of systems serves them all.
import { InputError } from "../formats/validate.ts";

/** The tune of a course that names none. */
export const CLASSIC = "classic";

export interface Versions<Stats extends object = object> {
  /** The present version of the mode's rules. When a change alters results, it becomes `RULES + 1`. */
  readonly rules: number;
  /** For each released version before it, the overrides that give its results exactly. */
  readonly pastRules: Readonly<Record<number, Stats>>;
  /** By name, what each tune changes in the vehicle's defaults. */
  readonly tunes: Readonly<Record<string, Stats>>;
}

export function knowsRules({ rules, pastRules }: Versions, version: number): boolean {
  return version === rules || Object.hasOwn(pastRules, version);
}

/** The stats that every vehicle on a course starts from, before a set-up's own. */
export function baseStats<Stats extends object>(
  versions: Versions<Stats>,
  { tune = CLASSIC }: { tune?: string },
  rules: number = versions.rules,
): Stats {
  if (!Object.hasOwn(versions.tunes, tune))
    throw new InputError("tune", `this mode's tunes are ${Object.keys(versions.tunes).join(", ")}`);
  if (!knowsRules(versions, rules)) throw new InputError("rules", `this release has no rules ${rules}`);
  return { ...versions.tunes[tune], ...versions.pastRules[rules] };
}

/** `base` under `overrides`, in which a stat that is undefined changes nothing. */
export function withStats<Stats extends object>(base: Stats, overrides: Stats | undefined): Stats {
  const given = Object.entries(overrides ?? {}).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(given) };
}
