import fc from "fast-check";
import type { BmxRun, HeldInput } from "hangtime/modes";
import { type BmxTuning, bmxSpeed, type GroundPoint } from "hangtime/vehicles";
import { anyMagnitude, inputSequences, numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { checkSync, eachTick } from "../observe.ts";
import { dips } from "./arbitraries.ts";
import { type BmxRig, type BmxScenario, COASTING } from "./subject.ts";

/** What holds on every tick, on any ground. */
export function motionLaws(rig: BmxRig, grounds: fc.Arbitrary<readonly GroundPoint[]>): Law[] {
  function rides(
    inputs: fc.Arbitrary<readonly HeldInput[]>,
    ...tunings: BmxTuning[]
  ): fc.Arbitrary<{ scenario: BmxScenario }> {
    const speeds = fc.oneof(numberBetween(0, 800), anyMagnitude(1, 1e6));
    return fc
      .tuple(grounds, numberBetween(0, 1), speeds, inputs, fc.constantFrom(...tunings))
      .map(([ground, share, speed, held, stats]) => {
        const x = ground[0][0] + share * (ground[ground.length - 1][0] - ground[0][0]);
        return { scenario: rig.scenario(ground, { x, speed }, held, stats) };
      });
  }

  /** For each unit of mass, with height measured from `datum`. */
  function energy({ stores, player }: BmxRun, datum: number): number {
    const speed = bmxSpeed(stores, player);
    return 0.5 * speed * speed + rig.stats.gravity * (stores.Transform.y[player] - datum);
  }

  const anyInputs = (changes: number, ticks: number): fc.Arbitrary<HeldInput[]> =>
    inputSequences({ axes: ["throttle"], buttons: ["hop", "checkpoint"], changes, ticks });

  const minuteInADip = fc.tuple(dips(), numberBetween(50, 1000)).map(([ground, speed]) => ({
    scenario: rig.scenario(ground, { speed }, [{ ticks: rig.ticksIn(60) }], COASTING),
  }));

  return [
    defineLaw(
      "the bike is never under the ground",
      rides(anyInputs(12, 90), {}, COASTING),
      ({ scenario }) => {
        const run = rig.create(scenario);
        const { x, y } = run.stores.Transform;
        for (const tick of eachTick(run, scenario.inputs)) {
          const depth = run.ground.heightAt(x[run.player]) - y[run.player];
          if (!(depth <= 1e-6))
            throw new Breach(tick, `the bike is ${depth} under the ground at x = ${x[run.player]}.`);
        }
      },
    ),

    defineLaw(
      "coasting gains no energy",
      rides(fc.constant([{ ticks: rig.ticksIn(8) }]), COASTING, { minSpeed: 0 }),
      ({ scenario }) => {
        const run = rig.create(scenario);
        const datum = run.stores.Transform.y[run.player];
        let before = energy(run, datum);
        for (const tick of eachTick(run, scenario.inputs)) {
          const now = energy(run, datum);
          const rounding =
            1e-6 +
            1e-12 * (Math.abs(before) + rig.stats.gravity * Math.abs(run.stores.Transform.y[run.player]));
          if (!(now <= before + rounding)) throw new Breach(tick, `energy rose from ${before} to ${now}.`);
          before = now;
        }
      },
    ),

    defineLaw(
      "a minute of coasting on the ground keeps its energy to 0.1%",
      minuteInADip,
      ({ scenario }) => {
        const run = rig.create(scenario);
        const first = energy(run, 0);
        for (const tick of eachTick(run, scenario.inputs)) {
          const now = energy(run, 0);
          if (!(Math.abs(now - first) <= 0.001 * first))
            throw new Breach(tick, `energy went from ${first} to ${now}.`);
        }
      },
      SLOW_RUNS,
    ),

    defineLaw("restore-then-step equals stepping on", rides(anyInputs(6, 24), {}, COASTING), ({ scenario }) =>
      checkSync(() => rig.create(scenario), scenario.inputs),
    ),
  ];
}
