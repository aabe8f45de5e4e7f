// Checks of a number that also give a failure's page its plot.
import { Breach } from "./law.ts";
import { recordSample } from "./recording.ts";

export interface Bounds {
  min?: number;
  max?: number;
}

/** Breaks the law unless `value` is a number within the bounds. `what` is a phrase such as "the speed". */
export function mustBeWithin(tick: number, what: string, value: number | undefined, bounds: Bounds): void {
  const { min = -Infinity, max = Infinity } = bounds;
  if (!isWithin(tick, what, value, min, max)) throw outOfBounds(tick, what, value, min, max);
}

/** Breaks the law unless `value` is within `slack` of `expected`. Left out, the slack is only rounding. */
export function mustBeNear(
  tick: number,
  what: string,
  value: number | undefined,
  expected: number,
  slack = 1e-6 + 1e-9 * Math.abs(expected),
): void {
  if (isWithin(tick, what, value, expected - slack, expected + slack)) return;
  throw new Breach(tick, `${what} is ${value ?? "missing"}, and should be ${expected}.`, { quantity: what });
}

/** `mustBeWithin` for a run that is already over. The plot goes on past the breach. */
export function mustAllBeWithin<T extends { tick: number }>(
  moments: readonly T[],
  what: string,
  measure: (moment: T) => number,
  bounds: Bounds,
): void {
  const { min = -Infinity, max = Infinity } = bounds;
  const [first] = moments.filter((moment) => !isWithin(moment.tick, what, measure(moment), min, max));
  if (first) throw outOfBounds(first.tick, what, measure(first), min, max);
}

function outOfBounds(
  tick: number,
  what: string,
  value: number | undefined,
  min: number,
  max: number,
): Breach {
  const limits = [min !== -Infinity && `at least ${min}`, max !== Infinity && `at most ${max}`].filter(
    Boolean,
  );
  const message = `${what} is ${value ?? "missing"}, and should be ${limits.join(" and ") || "a number"}.`;
  return new Breach(tick, message, { quantity: what });
}

function isWithin(tick: number, what: string, value: number | undefined, min: number, max: number): boolean {
  recordSample(what, tick, value ?? Number.NaN, min, max);
  return value !== undefined && value >= min && value <= max;
}
