import { advance, type BmxRun } from "hangtime/modes";
import { toCommands } from "hangtime/modes/internal";
import { bmxSpeed } from "hangtime/vehicles";
import { Breach } from "../law.ts";
import { eachTick } from "../observe.ts";
import type { BmxRig, BmxScenario } from "./subject.ts";

/** Breaks the law unless `got` is within `slack` of `expected`. Left out, the slack is only rounding. */
export function mustBeNear(
  { tick }: BmxRun,
  what: string,
  got: number | undefined,
  expected: number,
  slack = 1e-6 + 1e-9 * Math.abs(expected),
): void {
  if (got === undefined || !(Math.abs(got - expected) <= slack))
    throw new Breach(tick, `${what} is ${got ?? "missing"}, not ${expected}.`);
}

/** A trial of two scenarios, of one length, that must not differ in anything that can be seen. */
export interface Twins {
  scenario: BmxScenario;
  twin: BmxScenario;
}

export function mustRideAlike(rig: BmxRig, { scenario, twin }: Twins, without: string): void {
  const [run, other] = [rig.create(scenario), rig.create(twin)];
  const commands = toCommands(twin.inputs);
  for (const tick of eachTick(run, scenario.inputs)) {
    advance(other, commands[tick - 1]);
    const [got, expected] = [motionOf(run), motionOf(other)];
    if (got.some((value, i) => value !== expected[i]))
      throw new Breach(tick, `x, y, pitch, speed and events are ${got}, but ${expected} without ${without}.`);
  }
}

/** The scenario beside itself with the third control never pressed. */
export function withAndWithoutHop(scenario: BmxScenario): Twins {
  return {
    scenario,
    twin: { ...scenario, inputs: scenario.inputs.map((held) => ({ ...held, hop: false })) },
  };
}

function motionOf({ stores, player, events }: BmxRun): (number | string)[] {
  const { x, y, pitch } = stores.Transform;
  return [
    x[player],
    y[player],
    pitch[player],
    bmxSpeed(stores, player),
    events.map(({ type }) => type).join(),
  ];
}
