import fc from "fast-check";
import { hypot, resolveTune } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { flattened, headings, swells } from "./arbitraries.ts";
import { mustBeDriven } from "./forces.ts";
import { eachStance } from "./motion.ts";
import type { HoverRig, Ride } from "./subject.ts";

/** Between one pump and the next (s). */
export const PUMP_REST = 0.7;
/** The fastest that a face counts as lifting (m/s), and how fast that is forgotten (m/s²). */
const FACE = { strongest: 14, fade: 25 };

export function pumpLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const pulls = inputSequences({ axes: ["lean"], changes: 10, ticks: rig.ticksIn(0.4) });
  const rides = rig.trials(
    fc.tuple(swells(), headings(), numberBetween(0, 70), pulls),
    ([waves, heading, speed, inputs], stats) => ({
      course: { waves: flattened(waves, stats) },
      start: { heading, speed },
      inputs,
    }),
  );

  function mustPump({ scenario }: Ride): void {
    const [run, stats] = [rig.create(scenario), resolveTune(scenario)];
    let [rise, face, rest, wasPulling, hasPumped] = [0, 0, 0, false, false];
    for (const step of eachStance(run, scenario)) {
      const { held, from, to } = step;
      face = Math.max(from.isFlying ? 0 : Math.min(rise, FACE.strongest), face - FACE.fade * dt, 0);
      rest = Math.max(0, rest - dt);
      const isPulling = held.lean <= -0.5;
      const pumps: boolean = isPulling && !wasPulling && rest === 0 && (face > 0 || !from.isFlying);
      mustEmit(run, "pump", pumps && { lift: stats.pump * face });
      if (pumps && hypot(from.slope, to.slope) === 0) mustBeDriven(stats, step, 0, dt);
      if (pumps) rest = PUMP_REST;
      hasPumped ||= pumps;
      wasPulling = isPulling;
      rise = to.probes.reduce(
        (sum, { surface }, i) => sum + (surface - from.probes[i].surface) / (4 * dt),
        0,
      );
    }
    assume(hasPumped, "the rider never pulled back");
  }

  return [
    skipLaw(
      defineLaw(
        "a pull back adds a share of the face's lift, costs speed, and then needs a rest",
        rides,
        mustPump,
      ),
      rig.whyNot(({ pump }) => pump === 0 && "pump is 0."),
    ),
  ];
}
