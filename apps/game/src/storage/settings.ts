import * as v from "valibot";
import type { InputSettings } from "../input/controls.ts";
import type { Rebinds } from "../input/scheme.ts";
import type { Collection, Store } from "./store.ts";

export interface Settings extends InputSettings {
  muted: boolean;
  volume: number;
  /** Whether the best run rides along. */
  ghost: boolean;
  /** Both by mode id. */
  rebinds: Record<string, Rebinds>;
  choices: Record<string, Record<string, string | boolean>>;
}

const share = (most: number, usual: number): v.GenericSchema<unknown, number> =>
  v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(most)), usual);
const bindings = v.exactOptional(v.array(v.string()));

/** Each setting falls back to its default by itself, so one bad value costs no other. */
const settingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  muted: v.fallback(v.boolean(), false),
  volume: share(1, 0.8),
  deadZone: share(0.9, 0.18),
  ghost: v.fallback(v.boolean(), true),
  rebinds: v.fallback(
    v.record(v.string(), v.record(v.string(), v.object({ keys: bindings, pad: bindings }))),
    {},
  ),
  keyNames: v.fallback(v.record(v.string(), v.string()), {}),
  padLayouts: v.fallback(
    v.record(
      v.string(),
      v.record(
        v.string(),
        v.object({
          kind: v.picklist(["axis", "button"]),
          index: v.number(),
          rest: v.number(),
          full: v.number(),
        }),
      ),
    ),
    {},
  ),
  choices: v.fallback(v.record(v.string(), v.record(v.string(), v.union([v.string(), v.boolean()]))), {}),
});

/** An entry for each setting, so that two tabs which change different ones keep both. */
export const SETTINGS: Collection<unknown> = { name: "setting", schema: v.unknown() };

export function readSettings(store: Store): Settings {
  return v.parse(settingsSchema, Object.fromEntries(store.list(SETTINGS)));
}
