import fc from "fast-check";
import { hypot, lerp } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../../arbitraries.ts";
import { Breach, defineLaw, type Law } from "../../law.ts";
import { mustBeNear } from "../compare.ts";
import { LEAP_SECONDS, leap } from "../leap.ts";
import type { BmxRig, BmxScenario } from "../subject.ts";

/** How much speed a landing keeps. It does not apply to a tuning in which every landing keeps the same. */
export function qualityLaws(rig: BmxRig): Law[] {
  const { gravity, landingLoss, landingCarry } = rig.stats;
  const tolerance = Math.min(rig.stats.landingTolerance, 3);
  if (landingLoss + landingCarry === 0 || tolerance === 0) return [];

  /** The same parabola, with the bike turning steadily so as to miss by just under this share of the tolerance. */
  function missingBy(speed: number, share: number): BmxScenario {
    const inputs = [{ ticks: 1 }, { ticks: rig.ticksIn(LEAP_SECONDS) + 1, throttle: Math.sign(share) }];
    const spin = {
      topSpin: (Math.abs(share) * tolerance) / LEAP_SECONDS,
      spinUp: 1e4,
      landingTolerance: tolerance,
    };
    return leap(rig, { speed, ticksAway: 0 }, {}, inputs, spin);
  }

  function land(scenario: BmxScenario): { miss: number; kept: number; tick: number } {
    const { run, event } = rig.first(scenario, "land", "crash");
    if (event?.type !== "land")
      throw new Breach(run.tick, "a landing within the tolerance failed.", { scenario });
    return { miss: Math.abs(event.miss), kept: run.stores.Bmx.speed[run.player], tick: run.tick };
  }

  const speeds = anyMagnitude(10, 1e4);
  const pairs = fc
    .tuple(speeds, numberBetween(0, 0.95), numberBetween(0.01, 0.05), fc.constantFrom(1, -1))
    .map(([speed, share, more, side]) => ({
      scenario: missingBy(speed, side * (share + more)),
      better: missingBy(speed, share),
      whole: hypot(speed, gravity * LEAP_SECONDS),
    }));
  const extremes = fc.tuple(speeds, fc.constantFrom(0, 1)).map(([speed, share]) => ({
    scenario: missingBy(speed, share),
    whole: hypot(speed, gravity * LEAP_SECONDS),
    speed,
    share,
  }));

  return [
    defineLaw(
      "the speed that a landing keeps falls smoothly with its miss",
      pairs,
      ({ scenario, better, whole }) => {
        const [worse, best] = [land(scenario), land(better)];
        const lost = best.kept - worse.kept;
        const most = (2 * (landingLoss + landingCarry) * whole * (worse.miss - best.miss)) / tolerance;
        if (!(lost > 0 && lost <= most))
          throw new Breach(
            worse.tick,
            `a miss of ${worse.miss} kept ${worse.kept}, and one of ${best.miss} kept ${best.kept}.`,
          );
      },
    ),

    defineLaw(
      "the best landing carries speed, the worst loses it, and none adds energy",
      extremes,
      (trial) => {
        const { scenario, speed, whole, share } = trial;
        const { run } = rig.first(scenario, "land", "crash");
        const expected = share === 0 ? lerp(speed, whole, landingCarry) : speed * (1 - landingLoss);
        mustBeNear(
          run,
          "the speed kept",
          run.stores.Bmx.speed[run.player],
          expected,
          (1e-9 + share * rig.dt) * whole,
        );
      },
    ),
  ];
}
