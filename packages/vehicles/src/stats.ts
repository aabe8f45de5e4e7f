import { checkNames } from "./checks.ts";
import { type Column, createColumns } from "./columns.ts";

/** A tunable number. The simulation stays finite for any value from `min` to `max`. */
export interface Stat {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly unit: string;
}

export type StatTable<Name extends string = string> = Readonly<Record<Name, Stat>>;

export function createStatColumns<Name extends string>(
  capacity: number,
  table: StatTable<Name>,
): Record<Name, Column> {
  return createColumns(capacity, Object.keys(table) as Name[]);
}

/** The table's defaults under `overrides`. Throws on a name that is not a stat, or a value out of range. */
export function resolveStats<Name extends string>(
  table: StatTable<Name>,
  overrides: Partial<Record<NoInfer<Name>, number>> = {},
): Record<Name, number> {
  const names = Object.keys(table) as Name[];
  checkNames(overrides, names, "a stat");
  const values = names.map((name) => {
    const { min, max, unit } = table[name];
    const value = overrides[name] ?? table[name].default;
    if (!(value >= min && value <= max)) {
      throw new RangeError(`${name} is ${value}. Give a value from ${min} to ${max} (${unit}).`);
    }
    return [name, value];
  });
  return Object.fromEntries(values);
}

export function writeStats<Name extends string>(
  columns: Record<Name, Column>,
  entity: number,
  values: Record<NoInfer<Name>, number>,
): void {
  for (const name in columns) columns[name][entity] = values[name];
}
