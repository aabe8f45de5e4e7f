import fc from "fast-check";
import { clamp } from "hangtime/vehicles";
import { numberBetween } from "../../arbitraries.ts";
import { mustBeBetween, mustEmit } from "../../demands.ts";
import { defineLaw, type Law, skipLaw } from "../../law.ts";
import { LEAP_SECONDS, leap, phases } from "../leap.ts";
import { type BmxRig, eachMove, floored } from "../subject.ts";

/** A crouch must last this long to have any spring in it (s). */
const LEAST_CROUCH = 0.08;

/** What letting go near a lip gives. */
export function popLaws(rig: BmxRig): Law[] {
  const { gravity, pop, popWindow } = rig.stats;

  // The rider crouches on the run-up, and lets go `late` seconds after the lip.
  const releases = fc
    .tuple(numberBetween(0.1, 1.5), phases, numberBetween(-1.5, 1.5), fc.constantFrom(0.2, 0.2, 0.11, 0.04))
    .map(([pace, phase, share, crouch]) => {
      const ticksAway = rig.ticksIn(0.25 + 2 * popWindow) + phase;
      const release = Math.round(ticksAway + (share * popWindow) / rig.dt);
      const [onGround, crouching] = [Math.min(release, Math.ceil(ticksAway)), Math.round(crouch / rig.dt)];
      const inputs = [
        { ticks: onGround - crouching },
        { ticks: release - onGround + crouching, hop: true },
        { ticks: rig.ticksIn(2 * popWindow) + 1 },
      ];
      const scenario = leap(rig, { speed: floored(rig, pace * gravity), ticksAway }, {}, inputs);
      return {
        scenario,
        late: (release - ticksAway) * rig.dt,
        hasSpring: crouching * rig.dt >= LEAST_CROUCH,
      };
    });

  function liftAt(mistiming: number): number {
    const share = clamp(mistiming / popWindow, 0, 1);
    return pop * (1 - share * share);
  }

  const law = defineLaw("letting go at a lip adds pop, and less the further from it", releases, (trial) => {
    const run = rig.create(trial.scenario);
    let lift = 0;
    for (const { from, to } of eachMove(run, trial.scenario)) {
      const gain = from.isFlying ? to.vy - from.vy + gravity * rig.dt : 0;
      mustEmit(run, "pop", gain > 1e-9 * gravity && { x: from.x, strength: gain / pop });
      lift += gain;
    }
    const [least, most] = [1, -1].map((side) =>
      trial.hasSpring ? liftAt(Math.abs(trial.late) + side * rig.dt) : 0,
    );
    mustBeBetween(run.tick, "the upward speed added", lift, least, most);
  });

  const isMeasurable = popWindow >= 2 * rig.dt && popWindow <= LEAP_SECONDS / 4;
  return [
    skipLaw(law, pop === 0 ? "pop is 0." : !isMeasurable && "popWindow is under two ticks, or over 0.5 s."),
  ];
}
