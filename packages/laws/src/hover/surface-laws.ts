import fc from "fast-check";
import { BIKE_STATS, cos, sin, type Wave } from "hangtime/vehicles";
import { numberBetween, tunings } from "../arbitraries.ts";
import { Breach, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { checkSync, eachTick } from "../observe.ts";
import { hoverInputs, hoverSpeeds } from "./arbitraries.ts";
import type { HoverRig } from "./subject.ts";

/** What holds over any surface. */
export function surfaceLaws(rig: HoverRig, seas: fc.Arbitrary<readonly Wave[]>): Law[] {
  const anything = rig.trials(
    fc.tuple(seas, fc.oneof(fc.constant({}), tunings(BIKE_STATS)), hoverSpeeds(), hoverInputs()),
    ([waves, stats, speed, inputs]) => ({ course: { waves }, stats, start: { speed, meter: 1 }, inputs }),
  );

  const rides = rig.trials(
    fc.tuple(seas, numberBetween(-40, 200), hoverInputs(6)),
    ([waves, speed, inputs]) => ({
      course: { waves },
      start: { speed, meter: 1 },
      inputs,
    }),
  );

  // The grid funnels into a narrow gate, and the player swerves into it from behind.
  const jostling = rig.trials(
    fc.tuple(seas, numberBetween(40, 90), hoverInputs(3, 8)),
    ([waves, speed, inputs]) => ({
      course: {
        waves,
        gates: [{ x: 0, z: 8, heading: 0, width: 6 }],
        rocks: [
          [-7.5, 8, 2],
          [7.5, 8, 2],
        ],
      },
      rivals: true,
      start: { speed },
      inputs,
    }),
  );

  return [
    defineLaw("the hull is never under the surface", rides, ({ scenario }) => {
      const run = rig.create(scenario);
      const { Transform, HoverProbes } = run.stores;
      for (const tick of eachTick(run, scenario.inputs)) {
        const [x, y, z, heading] = [Transform.x, Transform.y, Transform.z, Transform.heading].map(
          (column) => column[run.player],
        );
        // The surface is read afresh under each probe, so as not to take the subject's word for it.
        const heights = HoverProbes.map(({ offset }, i) => {
          const way = i < 2 ? heading : heading + Math.PI / 2;
          return run.sea.heightAt(
            x + offset[run.player] * sin(way),
            z + offset[run.player] * cos(way),
            run.sea.clock[0],
          );
        });
        const depth = heights.reduce((sum, height) => sum + height) / heights.length - y;
        if (!(depth <= 1e-6))
          throw new Breach(tick, `the hull is ${depth} m under the surface at (${x}, ${z}).`);
      }
    }),

    defineLaw("all stays finite, for any stats, inputs and sea in range", anything, ({ scenario }) => {
      const run = rig.create(scenario);
      for (const tick of eachTick(run, scenario.inputs)) {
        if (!run.columns.every((column) => Number.isFinite(column[run.player])))
          throw new Breach(tick, "part of the bike's state is no longer a finite number.");
      }
    }),

    defineLaw(
      "restore-then-step equals stepping on, with five bikes bumping",
      jostling,
      ({ scenario }) => checkSync(() => rig.create(scenario), scenario.inputs),
      SLOW_RUNS,
    ),
  ];
}
