// A subject, with the few things that every vehicle's laws do to it.
import { type HeldInput, type Input, type Run, toCommand, toInput } from "hangtime/modes";
import { TICK_SECONDS } from "hangtime/sim";
import { type Law, skipLaw } from "./law.ts";
import { eachTick } from "./observe.ts";
import { type AnySubject, createSubjectRun, type SitedRun } from "./subject.ts";

export type EventOf<R extends Run, Type = string> = R["events"][number] & { type: Type };

/** Each vehicle's rig adds its own. */
export interface Rig<Scenario, R extends Run, Options = object> {
  dt: number;
  ticksIn(seconds: number): number;
  /** `options` are for what a scenario cannot hold, such as a height function. */
  create(scenario: Scenario, options?: Options): R;
  /** Runs to the end of the inputs, and gives all that happened. */
  play(scenario: Scenario): { run: R; events: R["events"] };
  /** Runs until the first event of one of `types`. */
  first<Type extends R["events"][number]["type"]>(
    scenario: Scenario,
    ...types: Type[]
  ): { run: R; event?: EventOf<R, Type> };
}

/** It makes a run of `simplest` at once, so that a subject that cannot run is one error, and not one a law. */
export function createRig<Setup, R extends SitedRun, Options>(
  subject: AnySubject,
  createRun: (setup: Setup, options?: Options) => R,
  simplest: NoInfer<Setup>,
): Rig<Setup & { inputs: readonly HeldInput[] }, R, Options> {
  const { dt = TICK_SECONDS } = subject;
  const create = (setup: Setup, options?: Options): R =>
    createSubjectRun(subject, (systems) => createRun(setup, { ...subject, ...options, systems } as Options));
  create(simplest);
  return {
    dt,
    ticksIn: (seconds) => Math.ceil(seconds / dt),
    create,
    play(scenario) {
      const run = create(scenario);
      const events: R["events"] = [];
      for (const _ of eachTick(run, scenario.inputs)) events.push(...run.events);
      return { run, events };
    },
    first(scenario, ...types) {
      const run = create(scenario);
      for (const _ of eachTick(run, scenario.inputs)) {
        const event = run.events.find(({ type }) => types.includes(type as never));
        if (event) return { run, event: event as never };
      }
      return { run };
    },
  };
}

/** One tick as seen from outside: what the driver held, and a reading before and after it. */
export interface Step<Reading> {
  tick: number;
  held: Required<Input>;
  from: Reading;
  to: Reading;
}

const NOTHING_HELD = {
  throttle: 0,
  steer: 0,
  lean: 0,
  hop: false,
  drift: false,
  boost: false,
  checkpoint: false,
};

/** `held` comes from the inputs and not from `Controls`, which the subject could have changed. */
export function* eachStep<R extends Run, Reading>(
  run: R,
  inputs: readonly HeldInput[],
  read: (run: R) => Reading,
): Generator<Step<Reading>> {
  let from = read(run);
  for (const input of inputs) {
    const held = { ...NOTHING_HELD, ...toInput(toCommand(input)) };
    for (const tick of eachTick(run, [input])) {
      const to = read(run);
      yield { tick, held, from, to };
      from = to;
    }
  }
}

/** The laws, marked as skipped if there is a `reason`. */
export function skipLaws(reason: string | false | undefined, laws: Law[]): Law[] {
  return laws.map((law) => skipLaw(law, reason));
}
