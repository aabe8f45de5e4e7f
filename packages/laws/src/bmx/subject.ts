import { type BmxOptions, type BmxRun, type BmxSetup, createBmxRun, type HeldInput } from "hangtime/modes";
import { TICK_SECONDS } from "hangtime/sim";
import {
  BMX_STATS,
  type BmxSiteOptions,
  type BmxStatName,
  type BmxTuning,
  type GroundPoint,
  resolveStats,
} from "hangtime/vehicles";
import type { ScenarioFile } from "../law.ts";
import { eachTick } from "../observe.ts";

/** What the BMX laws are pointed at. Whatever is left out is Hangtime's own. */
export interface BmxSubject extends BmxOptions {
  stats?: BmxTuning;
  /** Used in place of generated ground, by the laws that hold on any ground. */
  ground?: BmxSiteOptions["ground"];
}

export type BmxScenario = ScenarioFile<BmxSetup>;
type Event = BmxRun["events"][number];

/** Nothing but gravity. */
export const COASTING: BmxTuning = { drag: 0, minSpeed: 0 };

/** A subject, with the few things that every law does to it. */
export interface Rig {
  stats: Record<BmxStatName, number>;
  dt: number;
  ticksIn(seconds: number): number;
  scenario(
    ground: readonly GroundPoint[],
    start: BmxSetup["start"],
    inputs: readonly HeldInput[],
    stats?: BmxTuning,
  ): BmxScenario;
  create(scenario: BmxScenario): BmxRun;
  /** Runs until the first event of one of `types`. */
  first<Type extends Event["type"]>(
    scenario: BmxScenario,
    ...types: Type[]
  ): { run: BmxRun; event?: Extract<Event, { type: Type }> };
}

export function createRig(subject: BmxSubject): Rig {
  const dt = subject.dt ?? TICK_SECONDS;
  const create = (scenario: BmxScenario): BmxRun => createBmxRun(scenario, subject);
  return {
    stats: resolveStats(BMX_STATS, subject.stats),
    dt,
    ticksIn: (seconds) => Math.ceil(seconds / dt),
    scenario: (ground, start, inputs, stats) => ({
      course: { mode: "bmx", ground },
      stats: { ...subject.stats, ...stats },
      start,
      inputs,
    }),
    create,
    first<Type extends Event["type"]>(scenario: BmxScenario, ...types: Type[]) {
      const run = create(scenario);
      for (const _ of eachTick(run, scenario.inputs)) {
        const event = run.events.find((each): each is Extract<Event, { type: Type }> =>
          types.includes(each.type as Type),
        );
        if (event) return { run, event };
      }
      return { run };
    },
  };
}
