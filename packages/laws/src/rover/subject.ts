import fc from "fast-check";
import {
  createRoverRun,
  type HeldInput,
  type RoverCourse,
  type RoverLedger,
  type RoverOptions,
  type RoverRun,
  type RoverSetup,
  TANK_STATS,
} from "hangtime/modes";
import { ROVER_STATS, type RoverContext, type RoverSystems, resolveStats } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import type { ScenarioFile, Trial } from "../law.ts";
import { eachTick } from "../observe.ts";
import { createRig, type Rig } from "../rig.ts";
import type { Subject } from "../subject.ts";
import { type RouteShape, roverInputs, roverRoutes } from "./arbitraries.ts";

/** What the rover's laws are pointed at. Whatever is left out is Hangtime's own. */
export interface RoverSubject<Components = object, State = object>
  extends Subject<keyof RoverSystems, RoverContext, Components, State>,
    Pick<RoverOptions, "terrain"> {
  stats?: RoverSetup["stats"];
  /** Used in place of generated routes, by the laws that hold on any route. */
  route?: Omit<RoverCourse, "mode">;
}

export type RoverScenario = ScenarioFile<RoverSetup>;

/** One tick, as seen from outside. */
export interface ObservedTick {
  run: RoverRun;
  tick: number;
  from: RoverLedger;
  to: RoverLedger;
}

export interface RoverRig extends Rig<RoverScenario, RoverRun, RoverOptions> {
  stats: Required<NonNullable<RoverSetup["stats"]>>;
  scenario(setup: RoverSetup, inputs: readonly HeldInput[]): RoverScenario;
  /** Any driver at any speed, on the subject's route or on generated ones. */
  drives(shape?: RouteShape, inputs?: fc.Arbitrary<HeldInput[]>): fc.Arbitrary<Trial<RoverSetup>>;
  steps(scenario: RoverScenario): Generator<ObservedTick>;
}

export function createRoverRig<Components, State>(subject: RoverSubject<Components, State>): RoverRig {
  const rig: RoverRig = {
    ...createRig(subject, createRoverRun, { course: { mode: "rover" } }),
    stats: resolveStats({ ...ROVER_STATS, ...TANK_STATS }, subject.stats),
    scenario: (setup, inputs) => ({ ...setup, stats: { ...subject.stats, ...setup.stats }, inputs }),
    drives(shape, inputs = roverInputs()) {
      const { route } = subject;
      const start = fc.record({
        z: route ? numberBetween(0, route.length ?? 0) : fc.constant(0),
        heading: fc.oneof(numberBetween(-0.3, 0.3), numberBetween(-3.2, 3.2)),
        speed: fc.oneof(numberBetween(0, 30), anyMagnitude(10, 1e6)),
        fuel: fc.integer({ min: 0, max: 120 }),
      });
      const courses = route ? fc.constant({ ...route, mode: "rover" as const }) : roverRoutes(shape);
      return fc.tuple(courses, start, inputs).map(([course, start, held]) => ({
        scenario: rig.scenario({ course, start }, held),
      }));
    },
    *steps(scenario) {
      const run = rig.create(scenario);
      let from = run.rules.ledger(run.player);
      for (const tick of eachTick(run, scenario.inputs)) {
        const to = run.rules.ledger(run.player);
        yield { run, tick, from, to };
        from = to;
      }
    },
  };
  return rig;
}

/** How many of this tick's events are of one type. */
export function countOf({ events }: RoverRun, type: RoverRun["events"][number]["type"]): number {
  return events.filter((event) => event.type === type).length;
}
