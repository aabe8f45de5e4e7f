import fc from "fast-check";
import { createHoverRun, type HoverOptions, type HoverRun, type HoverSetup } from "hangtime/modes";
import type { HoverTune, Wave } from "hangtime/vehicles";
import { HOVER_BIKE_NAMES } from "hangtime/vehicles";
import { Breach, type ScenarioFile } from "../law.ts";
import { createRig, type Rig } from "../rig.ts";

/** What the hover laws are pointed at. With no `bike` or `stats`, they take each of the five bikes. */
export interface HoverSubject extends Omit<HoverOptions, "surface" | "others">, HoverTune {
  /** Waves or a height function, used in place of generated seas by the laws that hold on any surface. */
  surface?: readonly Wave[] | HoverOptions["surface"];
}

export type HoverScenario = ScenarioFile<HoverSetup>;

/** What a law asks for. Its `stats` go over the subject's, and with no `course` the water is flat. */
type Wish = Omit<HoverScenario, "course" | "bike"> & { course?: Omit<HoverSetup["course"], "mode"> };

export interface HoverRig extends Rig<HoverScenario, HoverRun> {
  /** Trials on the subject's bike. `wish` is given that bike's tune, and one generated value. */
  trials<Value>(
    values: fc.Arbitrary<Value>,
    wish: (value: Value, tune: HoverTune) => Wish,
  ): fc.Arbitrary<{ scenario: HoverScenario }>;
}

export function createHoverRig(subject: HoverOptions & HoverTune): HoverRig {
  const bikes = subject.bike || subject.stats ? [subject.bike ?? "racer"] : HOVER_BIKE_NAMES;
  return {
    ...createRig(subject, createHoverRun, { course: { mode: "hover" } }),
    trials: (values, wish) =>
      fc.tuple(fc.constantFrom(...bikes), values).map(([bike, value]) => {
        const { course, stats, ...rest } = wish(value, { bike, stats: subject.stats });
        return {
          scenario: {
            course: { mode: "hover", waves: [], ...course },
            bike,
            stats: { ...subject.stats, ...stats },
            ...rest,
          },
        };
      }),
  };
}

/** Throws a `Breach` unless `actual` is within `tolerance` of `expected`. */
export function demandNear(
  run: HoverRun,
  what: string,
  actual: number,
  expected: number,
  tolerance: number,
): void {
  if (!(Math.abs(actual - expected) <= tolerance))
    throw new Breach(run.tick, `${what} is ${actual}, and should be ${expected}.`);
}
