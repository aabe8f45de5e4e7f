// What the vehicles' laws ask of a tick, beyond a number's bounds.
import type { Run } from "hangtime/modes";
import { Breach } from "./law.ts";
import { mustBeNear, mustBeWithin } from "./measure.ts";
import type { EventOf } from "./rig.ts";

/** Breaks the law unless two pieces of plain data are equal. */
export function mustBe(tick: number, what: string, value: unknown, expected: unknown): void {
  if (value === expected) return;
  const [got, wanted] = [value, expected].map((each) => JSON.stringify(each) ?? "missing");
  if (got !== wanted) throw new Breach(tick, `${what} is ${got}, and should be ${wanted}.`);
}

/**
 * The vehicle must have one event of this type in this tick, with these fields, or none if `fields` is false.
 * Numbers may be out by rounding. Returns the event.
 */
export function mustEmit<R extends Run, Type extends R["events"][number]["type"]>(
  run: R,
  type: Type,
  fields: Partial<EventOf<R, Type>> | false,
  vehicle = run.player,
): EventOf<R, Type> | undefined {
  if (!fields && run.events.length === 0) return undefined;
  const events = run.events.filter((event) => event.type === type && event.entity === vehicle);
  mustBe(run.tick, `the number of ${type} events`, events.length, fields ? 1 : 0);
  for (const [name, expected] of Object.entries(fields || {})) {
    const [what, value] = [`the ${type} event's ${name}`, Reflect.get(events[0], name)];
    if (typeof expected === "number") mustBeNear(run.tick, what, value, expected);
    else mustBe(run.tick, what, value, expected);
  }
  return events[0] as EventOf<R, Type> | undefined;
}

/** Breaks the law unless `value` is between two others, given in either order, but for rounding. */
export function mustBeBetween(
  tick: number,
  what: string,
  value: number | undefined,
  one: number,
  other: number,
): void {
  const slack = 1e-9 * (1 + Math.abs(one));
  mustBeWithin(tick, what, value, { min: Math.min(one, other) - slack, max: Math.max(one, other) + slack });
}

/**
 * One step of v′ = push − rate·v must take `from` to `to`. An explicit step and an implicit one fall on either side
 * of the truth, and whatever lies between them passes, so the law favours no integrator.
 */
export function mustFollow(
  tick: number,
  what: string,
  [from, to]: readonly [from: number, to: number],
  { push = 0, rate, dt }: { push?: number; rate: number; dt: number },
): void {
  const [gain, loss] = [push * dt, rate * dt];
  const ways = [from * (1 - loss), from / (1 + loss)].flatMap((kept) => [
    kept + gain,
    kept + gain / (1 + loss),
  ]);
  mustBeBetween(tick, what, to, Math.min(...ways), Math.max(...ways));
}

/** e to the power x, to a part in 10⁹ for |x| up to 40, since `Math.exp` differs between engines. */
export function exponential(x: number): number {
  let value = 1;
  for (let n = 12; n > 0; n--) value = 1 + (value * x) / (256 * n);
  for (let i = 0; i < 8; i++) value *= value;
  return value;
}
