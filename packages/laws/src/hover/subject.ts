import fc from "fast-check";
import { createHoverRun, type HoverOptions, type HoverRun, type HoverSetup } from "hangtime/modes";
import {
  type BikeStatName,
  HOVER_BIKE_NAMES,
  type HoverContext,
  type HoverSystems,
  type HoverTune,
  resolveTune,
  type Wave,
} from "hangtime/vehicles";
import type { ScenarioFile } from "../law.ts";
import { createRig, type Rig } from "../rig.ts";
import type { Subject } from "../subject.ts";

/** What the hover laws are pointed at. With no `bike` or `stats`, they take each of the five bikes. */
export interface HoverSubject<Components = object, State = object>
  extends Subject<keyof HoverSystems, HoverContext, Components, State>,
    HoverTune {
  /** Waves or a height function, used in place of generated seas by the laws that hold on any surface. */
  terrain?: readonly Wave[] | HoverOptions["surface"];
  /** Another name for `terrain`. */
  surface?: HoverSubject["terrain"];
}

export type HoverScenario = ScenarioFile<HoverSetup>;
export type Stats = Record<BikeStatName, number>;
export type Ride = { scenario: HoverScenario };

/** What a law asks for. With no `course` the water is flat. It has no say in the tune. */
type Wish = Pick<HoverScenario, "start" | "inputs" | "rivals"> & {
  course?: Omit<HoverSetup["course"], "mode">;
};

export interface HoverRig extends Rig<HoverScenario, HoverRun, HoverOptions> {
  /** Trials on the subject's bikes. `wish` is given one generated value, which the trial keeps, and the bike's stats. */
  trials<Value>(
    values: fc.Arbitrary<Value>,
    wish: (value: Value, stats: Stats) => Wish,
  ): fc.Arbitrary<Ride & { given: Value }>;
  /** The first reason that any of the subject's bikes gives for a law not to judge it. */
  whyNot(reason: (stats: Stats) => string | false): string | undefined;
}

export function createHoverRig<Components, State>(subject: HoverSubject<Components, State>): HoverRig {
  const bikes = subject.bike || subject.stats ? [subject.bike ?? "racer"] : HOVER_BIKE_NAMES;
  const tunes = bikes.map((bike) => ({ bike, stats: resolveTune({ bike, stats: subject.stats }) }));
  return {
    ...createRig(subject, createHoverRun, { course: { mode: "hover" } }),
    whyNot: (reason) => tunes.map(({ stats }) => reason(stats)).find(Boolean) || undefined,
    trials: (values, wish) =>
      fc.tuple(fc.constantFrom(...tunes), values).map(([{ bike, stats }, given]) => {
        const { course, ...rest } = wish(given, stats);
        const scenario: HoverScenario = {
          course: { mode: "hover", waves: [], ...course },
          bike,
          stats: { ...subject.stats },
          ...rest,
        };
        return { scenario, given };
      }),
  };
}
