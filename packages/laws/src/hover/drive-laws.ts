import fc from "fast-check";
import { hoverSpeed, resolveTune } from "hangtime/vehicles";
import { Breach, defineLaw, type Law } from "../law.ts";
import { eachTick } from "../observe.ts";
import { hoverInputs, hoverSpeeds } from "./arbitraries.ts";
import { demandNear, type HoverRig } from "./subject.ts";

/** What holds of a bike under way, on flat water. */
export function driveLaws(rig: HoverRig): Law[] {
  const anySpeed = hoverSpeeds();

  const straight = rig.trials(fc.tuple(anySpeed, fc.constantFrom(1, 0.5, 0, -1)), ([speed, throttle]) => ({
    stats: { drag: 0 },
    start: { speed },
    inputs: [{ ticks: rig.ticksIn(3), throttle }],
  }));

  const stacked = rig.trials(
    fc.tuple(fc.constantFrom(0, 1, 2), fc.boolean(), fc.constantFrom(0, 0.25, 0.5, 1)),
    ([tier, boost, lean], tune) => {
      const { tier1Charge, tier2Charge, tier3Charge } = resolveTune(tune);
      const charge = [tier1Charge, tier2Charge, tier3Charge][tier];
      return {
        stats: { drag: 0, lateralDrag: 0, turnTorque: 0, leanRate: 1000 },
        start: { speed: 10, meter: 1 },
        inputs: [
          { ticks: rig.ticksIn(charge) + 1, steer: 1, drift: true, lean },
          { ticks: 1, throttle: 1, boost, lean },
        ],
      };
    },
  );

  const onFlatWater = rig.trials(fc.tuple(anySpeed, hoverInputs()), ([speed, inputs]) => ({
    start: { speed, meter: 1 },
    inputs,
  }));

  return [
    defineLaw("thrust follows the taper, and speed is never clamped", straight, ({ scenario }) => {
      const run = rig.create(scenario);
      const { accel, topSpeed, reverseCap } = resolveTune(scenario);
      const { throttle = 0 } = scenario.inputs[0];
      const cap = throttle < 0 ? topSpeed * reverseCap : topSpeed;
      let before = hoverSpeed(run.stores, run.player);
      for (const _ of eachTick(run, scenario.inputs)) {
        const thrust = throttle * accel * Math.max(0, 1 - Math.max(0, before * Math.sign(throttle)) / cap);
        const speed = hoverSpeed(run.stores, run.player);
        demandNear(run, "the speed", speed, before + thrust * rig.dt, 1e-6);
        before = speed;
      }
    }),

    defineLaw("boost, tuck and mini-turbo multiply the cap", stacked, ({ scenario }) => {
      const run = rig.create(scenario);
      const stats = resolveTune(scenario);
      const [{ ticks }, { boost, lean = 0 }] = scenario.inputs;
      const held = ticks * rig.dt;
      const turbo =
        held >= stats.tier3Charge
          ? stats.tier3Turbo
          : held >= stats.tier2Charge
            ? stats.tier2Turbo
            : stats.tier1Turbo;
      const tuck = lean === 1 ? -0.5 : lean / 0.8;
      const cap = stats.topSpeed * (boost ? stats.boost : 1) * (1 + stats.tuckGain * tuck) * turbo;
      const before = hoverSpeed(run.stores, run.player);
      for (const _ of eachTick(run, scenario.inputs));
      const thrust = (hoverSpeed(run.stores, run.player) - before) / rig.dt;
      demandNear(run, "the thrust", thrust, stats.accel * Math.max(0, 1 - before / cap), 1e-6);
    }),

    defineLaw("flat water never launches a bike", onFlatWater, ({ scenario }) => {
      const run = rig.create(scenario);
      for (const tick of eachTick(run, scenario.inputs)) {
        if (run.stores.Airborne.on[run.player] === 1) throw new Breach(tick, "the bike is airborne.");
      }
    }),
  ];
}
