import fc from "fast-check";
import type { Axis, Button, HeldInput } from "hangtime/modes";
import type { StatTable } from "hangtime/vehicles";

/** Evenly spread in thousandths. `fc.double` spends most of its cases within 1e-100 of zero. */
export function numberBetween(min: number, max: number): fc.Arbitrary<number> {
  const range = { min: Math.ceil(min * 1000), max: Math.floor(max * 1000) };
  if (!(range.min <= range.max))
    throw new RangeError(`There is no thousandth from ${min} to ${max}. Give a wider range, least first.`);
  return fc.integer(range).map((n) => n / 1000);
}

/** As likely to be small as large: each power of ten from `min` to `max` gets an equal share. */
export function anyMagnitude(min: number, max: number): fc.Arbitrary<number> {
  if (!(min >= 0.001 && max > min))
    throw new RangeError(`The range is ${min} to ${max}. Give a min of 0.001 or more, and a max above it.`);
  const decades: fc.Arbitrary<number>[] = [];
  for (let low = min; low < max; low *= 10) decades.push(numberBetween(low, Math.min(max, low * 10)));
  return fc.oneof(...decades);
}

/** Any of a table's stats, each anywhere in its range, and often at an end of it. */
export function tunings<Name extends string>(
  table: StatTable<Name>,
): fc.Arbitrary<Partial<Record<Name, number>>> {
  const stats = Object.entries<StatTable[string]>(table).map(([name, { min, max }]) => [
    name,
    fc.oneof(fc.constantFrom(min, max), numberBetween(min, max)),
  ]);
  return fc.record(Object.fromEntries(stats), { requiredKeys: [], noNullPrototype: true }) as fc.Arbitrary<
    Partial<Record<Name, number>>
  >;
}

export interface InputShape {
  axes: readonly Axis[];
  buttons?: readonly Button[];
  /** The most changes of input, and the most ticks that each is held. */
  changes?: number;
  ticks?: number;
}

/** A driver who might do anything: full and partial axes, and buttons a quarter of the time. */
export function inputSequences({
  axes,
  buttons = [],
  changes = 12,
  ticks = 90,
}: InputShape): fc.Arbitrary<HeldInput[]> {
  const axis = fc.oneof(fc.constantFrom(0, 1, -1), numberBetween(-1, 1));
  const button = fc.constantFrom(false, false, false, true);
  const held = fc.record(
    {
      ticks: fc.integer({ min: 1, max: ticks }),
      ...Object.fromEntries([...axes.map((name) => [name, axis]), ...buttons.map((name) => [name, button])]),
    },
    { noNullPrototype: true },
  );
  return fc.array(held as fc.Arbitrary<HeldInput>, { minLength: 1, maxLength: changes, size: "max" });
}
