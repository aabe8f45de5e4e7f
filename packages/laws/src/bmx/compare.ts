import type { BmxRun } from "hangtime/modes";
import { Breach } from "../law.ts";
import { eachTick } from "../observe.ts";
import { type BmxRig, type BmxScenario, motionOf } from "./subject.ts";

/** A trial of two scenarios, of one length, that must not differ in anything that can be seen. */
export interface Twins {
  scenario: BmxScenario;
  twin: BmxScenario;
}

/** `slack` is for a twin whose sums are done in another order. */
export function mustRideAlike(rig: BmxRig, { scenario, twin }: Twins, without: string, slack = 0): void {
  const [run, other] = [rig.create(scenario), rig.create(twin)];
  const twinTicks = eachTick(other, twin.inputs);
  for (const tick of eachTick(run, scenario.inputs)) {
    twinTicks.next();
    const [got, expected] = [seenOf(run), seenOf(other)];
    if (got.some((value, i) => value !== expected[i] && !(Math.abs(+value - +expected[i]) <= slack)))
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

function seenOf(run: BmxRun): (number | string)[] {
  const { x, y, pitch, speed } = motionOf(run);
  return [x, y, pitch, speed, `[${run.events.map(({ type }) => type)}]`];
}
