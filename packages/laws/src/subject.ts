import type { Run } from "hangtime/modes";
import { TICK_SECONDS } from "hangtime/sim";
import { checkNames, checkStep } from "hangtime/vehicles/internal";
import type { Law } from "./law.ts";

/** What every vehicle's laws can be pointed at, beside its `stats` and its terrain. */
interface CommonSubject {
  dt?: number;
  systems?: object;
}

/** A subject, with the few things that every law does to it. Each vehicle's rig adds its own. */
export interface Rig<Scenario, R extends Run> {
  dt: number;
  ticksIn(seconds: number): number;
  create(scenario: Scenario): R;
}

export function createRig<S extends CommonSubject, Scenario, R extends Run>(
  subject: S,
  createRun: (scenario: Scenario, options: S) => R,
): Rig<Scenario, R> {
  const { dt = TICK_SECONDS } = subject;
  return {
    dt,
    ticksIn: (seconds) => Math.ceil(seconds / dt),
    create: (scenario) => createRun(scenario, subject),
  };
}

/** A misspelt key would leave the laws passing on Hangtime's own, so it is refused. */
export function checkSubject(subject: CommonSubject, terrainNames: readonly string[]): void {
  checkNames(subject, ["stats", ...terrainNames, "systems", "dt"], "part of this subject");
  if (subject.dt !== undefined) checkStep(subject.dt);
}

/** Notes on each law what a link cannot carry of its subject. `functions` are those given in place of terrain. */
export function noteSubject({ dt, systems }: CommonSubject, laws: Law[], functions: object = {}): Law[] {
  const replaced = Object.entries({ ...systems, ...functions }).flatMap(([name, given]) =>
    given ? [name] : [],
  );
  return laws.map((law) => ({ ...law, dt, replaced }));
}
