import fc from "fast-check";
import { clamp } from "hangtime/vehicles";
import { numberBetween } from "../../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../../law.ts";
import { LEAP_SECONDS, leap } from "../leap.ts";
import type { BmxRig } from "../subject.ts";

/** What letting go near a lip gives. It does not apply to a tuning that does not pop. */
export function popLaws(rig: BmxRig): Law[] {
  const { gravity, pop, popWindow } = rig.stats;
  if (pop === 0 || popWindow < 2 * rig.dt || popWindow > LEAP_SECONDS / 4) return [];

  // The rider crouches from the start, and lets go `late` seconds after the lip.
  const releases = fc
    .tuple(numberBetween(50, 1000), numberBetween(0, 1), numberBetween(-1.5, 1.5))
    .map(([speed, phase, share]) => {
      const ticksAway = rig.ticksIn(0.2 + 2 * popWindow) + phase;
      const ticks = Math.round(ticksAway + (share * popWindow) / rig.dt);
      const inputs = [{ ticks, hop: true }, { ticks: rig.ticksIn(2 * popWindow) + 1 }];
      return {
        scenario: leap(rig, { speed, ticksAway }, {}, inputs),
        ticksAway,
        late: (ticks - ticksAway) * rig.dt,
      };
    });

  function liftAt(mistiming: number): number {
    const share = clamp(mistiming / popWindow, 0, 1);
    return pop * (1 - share * share);
  }

  return [
    defineLaw("letting go at a lip adds pop, and less the further from it", releases, (trial) => {
      const { run } = rig.play(trial.scenario);
      const lift = run.stores.Bmx.vy[run.player] + gravity * (run.tick - trial.ticksAway) * rig.dt;
      const [least, most] = [1, -1].map((side) => liftAt(Math.abs(trial.late) + side * rig.dt));
      if (!(lift >= least - 1e-6 && lift <= most + 1e-6))
        throw new Breach(
          run.tick,
          `a release ${trial.late} s late added ${lift} units/s, not ${least} to ${most}.`,
        );
    }),
  ];
}
