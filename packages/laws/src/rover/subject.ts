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
import { createRig, eachStep, type Rig, type Step } from "../rig.ts";
import type { Subject } from "../subject.ts";
import { type RouteShape, roverInputs, roverRoutes } from "./arbitraries.ts";
import { type Ground, terrainOf } from "./grounds.ts";

/** What the rover's laws are pointed at. Whatever is left out is Hangtime's own. */
export interface RoverSubject<Components = object, State = object>
  extends Subject<keyof RoverSystems, RoverContext, Components, State>,
    Pick<RoverOptions, "terrain"> {
  stats?: RoverSetup["stats"];
  /** Used in place of generated routes, by the laws that hold on any route. */
  route?: Omit<RoverCourse, "mode">;
}

export type RoverScenario = ScenarioFile<RoverSetup>;

export interface RoverTrial extends Trial<RoverSetup> {
  /** In place of the course's relief. */
  ground?: Ground;
}

/** What can be seen of a rover between ticks. */
export type Reading = RoverLedger & Record<"pitch" | "roll" | "vy" | "groundSpeed" | "seconds", number>;

export type ObservedTick = Step<Reading> & { run: RoverRun };

export interface RoverRig extends Rig<RoverScenario, RoverRun, RoverOptions> {
  stats: Required<NonNullable<RoverSetup["stats"]>>;
  scenario(setup: RoverSetup, inputs: readonly HeldInput[]): RoverScenario;
  /** A trial on empty ground, flat unless it is given, with fuel to spare. */
  open(start: RoverSetup["start"], inputs: readonly HeldInput[], ground?: Ground): RoverTrial;
  /** Any driver at any speed, on the subject's route or on generated ones. */
  drives(shape?: RouteShape, inputs?: fc.Arbitrary<HeldInput[]>): fc.Arbitrary<RoverTrial>;
  start(trial: RoverTrial): RoverRun;
  steps(trial: RoverTrial, run?: RoverRun): Generator<ObservedTick>;
}

export const AMPLE_FUEL = 1e9;

export function createRoverRig<Components, State>(subject: RoverSubject<Components, State>): RoverRig {
  const rig: RoverRig = {
    ...createRig(subject, createRoverRun, { course: { mode: "rover" } }),
    stats: resolveStats({ ...ROVER_STATS, ...TANK_STATS }, subject.stats),
    scenario: (setup, inputs) => ({ ...setup, stats: { ...setup.stats, ...subject.stats }, inputs }),
    open: (start, inputs, ground) => ({
      scenario: rig.scenario({ course: { mode: "rover" }, start: { fuel: AMPLE_FUEL, ...start } }, inputs),
      ...(ground && { ground }),
    }),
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
    start: ({ scenario, ground }) => rig.create(scenario, ground && { terrain: terrainOf(ground) }),
    *steps(trial, run = rig.start(trial)) {
      for (const step of eachStep(run, trial.scenario.inputs, read)) yield Object.assign(step, { run });
    },
  };
  return rig;
}

export function read({ rules, stores: { Transform, Airborne, Rover }, player }: RoverRun): Reading {
  return Object.assign(rules.ledger(player), {
    pitch: Transform.pitch[player],
    roll: Transform.roll[player],
    vy: Rover.vy[player],
    groundSpeed: Rover.groundSpeed[player],
    seconds: Airborne.seconds[player],
  });
}

/** How many of this tick's events are of one type. */
export function countOf({ events }: RoverRun, type: RoverRun["events"][number]["type"]): number {
  let count = 0;
  for (const event of events) if (event.type === type) count++;
  return count;
}

/** Whether an obstacle cut this tick's move short, or bent it. */
export function isHeldBack({ stores, player }: RoverRun): boolean {
  return stores.Rover.scrape[player] > 0;
}
