import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { hypot, resolveTune } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { headings, hoverInputs, hoverSpeeds, planeOf } from "./arbitraries.ts";
import { mustBeDriven, thrustIn, tuckFactor } from "./forces.ts";
import { eachMove, eachStance, speedAlong } from "./motion.ts";
import type { HoverRig, Ride } from "./subject.ts";

const RUNS = 50;

/** What holds of a bike under way. */
export function driveLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const paces = numberBetween(-0.6, 1.8);
  const driving = (
    inputs: fc.Arbitrary<HeldInput[]>,
    heights: fc.Arbitrary<number> = fc.constant(1),
  ): fc.Arbitrary<Ride> =>
    rig.trials(fc.tuple(paces, headings(), numberBetween(0, 1), heights, inputs), (given, stats) => {
      const [pace, heading, meter, height, held] = given;
      const speed = Math.min(pace * stats.topSpeed, 1e5);
      return {
        start: { speed, heading, meter: meter * meter * meter, height: height * stats.hoverHeight },
        inputs: held,
      };
    });

  function mustDrive({ scenario }: Ride): void {
    const [run, stats] = [rig.create(scenario), resolveTune(scenario)];
    let wasBoosting = false;
    let [startFor, turboFor] = [stats.startWindow, 0];
    mustBeNear(0, "the first meter", run.stores.Hover.meter[run.player], scenario.start?.meter ?? 0);
    for (const step of eachMove(run, scenario)) {
      const { tick, held, from, to } = step;
      if (from.isFlying && !to.isFlying) return;
      const drive = from.isFlying ? stats.airDrive : 1;
      const isBoosting = held.boost && from.meter > 0 && drive > 0;
      if (mustEmit(run, "start", held.boost && startFor > 0 && { early: tick === 1 }) && tick > 1)
        turboFor = stats.tier3Seconds;
      [startFor, turboFor] = [held.boost ? 0 : startFor - dt, turboFor - dt];
      mustEmit(run, "boost", isBoosting && !wasBoosting && {});
      mustBeNear(
        tick,
        "the meter",
        to.meter,
        Math.max(0, from.meter - (isBoosting ? (drive * dt) / stats.boostSeconds : 0)),
      );
      const factor =
        (isBoosting ? stats.boost : 1) * (turboFor > 0 ? stats.tier3Turbo : 1) * tuckFactor(stats, to.lean);
      mustBeDriven(stats, step, thrustIn(stats, step, factor), dt);
      wasBoosting = isBoosting;
    }
  }

  // Gentle planes are crossed at any heading. A steep one is only descended, since a climb there is paid for.
  const slopes = rig.trials(
    fc.record({
      share: fc.oneof(numberBetween(0, 0.98), fc.constantFrom(0.98, 1.02, 1.5)),
      heading: headings(),
      turn: fc.oneof(fc.constantFrom(0, Math.PI), headings()),
      speed: numberBetween(-3, 8),
      inputs: inputSequences({ axes: ["throttle", "lean"], changes: 2, ticks: rig.ticksIn(0.8) }),
    }),
    ({ share, heading, speed, inputs }) => ({
      start: { heading, speed: share > 1 ? 1 : speed },
      inputs:
        share > 1 ? inputs.map((held) => ({ ...held, throttle: Math.abs(held.throttle ?? 0) })) : inputs,
    }),
  );

  const onFlatWater = rig.trials(fc.tuple(hoverSpeeds(), hoverInputs(6)), ([speed, inputs]) => ({
    start: { speed, meter: 1 },
    inputs,
  }));

  return [
    defineLaw(
      "thrust follows the taper, and speed is never clamped",
      rig.trials(
        fc.tuple(hoverSpeeds(), inputSequences({ axes: ["throttle"], changes: 3, ticks: 20 })),
        ([speed, inputs]) => ({ start: { speed }, inputs }),
      ),
      mustDrive,
    ),
    defineLaw(
      "drag slows a sideways slide, and less in the air",
      driving(inputSequences({ axes: ["throttle", "steer"], changes: 3 }), fc.constantFrom(1, 8)),
      mustDrive,
      RUNS,
    ),
    defineLaw(
      "boost and tuck multiply the cap, and boost spends the meter",
      driving(
        inputSequences({ axes: ["lean"], buttons: ["boost"], changes: 4 }).map((inputs) =>
          inputs.map((held) => ({ ...held, throttle: 1 })),
        ),
        fc.constantFrom(1, 1, 1, 8),
      ),
      mustDrive,
      RUNS,
    ),
    skipLaw(
      defineLaw(
        "a press of boost within startWindow is a mini-turbo, and one held from before is not",
        rig.trials(
          fc.oneof(fc.constant(0), numberBetween(0, 1.2), numberBetween(0.9, 1.1)),
          (share, stats) => ({
            inputs: [
              { ticks: rig.ticksIn(share * stats.startWindow), throttle: 1 },
              { ticks: 2, throttle: 1, boost: true },
              { ticks: 1, throttle: 1 },
              { ticks: rig.ticksIn(1.1 * stats.tier3Seconds) + 1, throttle: 1, boost: true },
            ].filter(({ ticks }) => ticks > 0),
          }),
        ),
        mustDrive,
        RUNS,
      ),
      rig.whyNot(({ startWindow }) => startWindow === 0 && "startWindow is 0."),
    ),

    defineLaw(
      "a descent gives what gravity would, and a gentle climb takes less",
      slopes,
      ({ scenario, given }) => {
        const stats = resolveTune(scenario);
        const grade = given.share * Math.min(stats.steepGrade, 1);
        const way = given.heading + (given.share > 1 ? Math.PI : given.turn);
        for (const step of eachStance(rig.create(scenario, { surface: planeOf(way, grade) }), scenario)) {
          const { from, to } = step;
          if (from.isFlying && !to.isFlying) return;
          const downhill = from.isFlying ? 0 : (-stats.gravity * from.slope) / hypot(1, from.slope);
          const surf = grade > stats.steepGrade ? 0 : stats.surfPull * Math.max(0, to.lean) * downhill;
          const thrust = thrustIn(stats, step, tuckFactor(stats, to.lean, from.slope)) + surf;
          const isClimbing = from.slope * (speedAlong(from, to.heading) + thrust * dt) > 0;
          // A steep descent pulls only as far as it bears the bike.
          const borne = Math.min(1, to.probes[0].lift / stats.gravity, to.probes[1].lift / stats.gravity);
          const share = grade > stats.steepGrade ? borne : isClimbing ? 1 - stats.climbAssist : 1;
          if (Math.abs(from.slope) > 1e-9) mustBeDriven(stats, step, thrust + share * downhill, dt);
        }
      },
    ),

    defineLaw(
      "flat water never launches a bike",
      onFlatWater,
      ({ scenario }) => {
        for (const { tick, to } of eachMove(rig.create(scenario), scenario))
          mustBe(tick, "whether the bike flies", to.isFlying, false);
      },
      RUNS,
    ),
  ];
}
