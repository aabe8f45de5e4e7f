import fc from "fast-check";
import { hypot, resolveTune } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { headings, reliefOf, SHEER } from "./arbitraries.ts";
import { forwardDrag } from "./forces.ts";
import { eachStance, type Footing } from "./motion.ts";
import type { HoverRig, Stats } from "./subject.ts";
import { whyNoSteepGround } from "./wall-laws.ts";

/** The energy in a probe's spring (J/kg). It holds no more once it is out of reach, or pushes with nothing. */
function storedAt({ gravity, hoverHeight, hoverSpring, probeReach }: Stats, clearance: number): number {
  const push = Math.max(
    0,
    gravity + hoverSpring * (hoverHeight - Math.min(clearance, probeReach * hoverHeight)),
  );
  return (push * push) / (2 * hoverSpring);
}

/** The price of steep ground. */
export function climbLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const ramps = rig.trials(
    fc.record({
      way: headings(),
      grade: fc.constantFrom<["steepGrade" | "wallGrade", number][]>(
        ["steepGrade", 1.02],
        ["steepGrade", 2],
        ["wallGrade", 0.98],
        ["wallGrade", 1.02],
        ["wallGrade", SHEER],
      ),
      height: numberBetween(0.2, 0.7),
      speed: numberBetween(2, 16),
    }),
    ({ way, speed }) => ({ start: { heading: way, speed }, inputs: [{ ticks: rig.ticksIn(1) }] }),
  );

  /** What the ground does against one probe in a tick (J/kg), and the rate that the probe's damper feels (m/s). */
  function crossing(
    stats: Stats,
    was: Footing,
    now: Footing,
  ): { work: number; rate: number; isSteep: boolean } {
    const [rise, run] = [now.surface - was.surface, hypot(now.x - was.x, now.z - was.z)];
    const isSteep = rise > stats.steepGrade * run + 1e-6;
    const isSheer = isSteep && rise > stats.wallGrade * run;
    const rate = now.climb - (isSheer ? 0 : rise / dt);
    const isFelt = isSteep && now.clearance < stats.probeReach * stats.hoverHeight;
    const damping = isSheer ? 0 : stats.hoverDamp * Math.max(0, -rate) * rise;
    const work = isFelt
      ? storedAt(stats, now.clearance) - storedAt(stats, now.clearance + rise) + damping
      : 0;
    return { work, rate, isSteep };
  }

  const law = defineLaw(
    "a steep climb is paid for out of speed, and past wallGrade no damper feels it",
    ramps,
    ({ scenario, given }) => {
      const stats = resolveTune(scenario);
      const [limit, share] = given.grade;
      const height = given.height * stats.hoverHeight;
      const surface = reliefOf([{ way: given.way, from: 0.9, grade: share * stats[limit], height }]);
      const run = rig.create(scenario, { surface });
      let hasBegun = false;
      for (const { tick, from, to } of eachStance(run, scenario)) {
        if (from.probes[1].surface > 0 || from.isFlying !== to.isFlying) break;
        const speed = hypot(from.vx, from.vz) / (1 + forwardDrag(stats, 0) * dt);
        if (
          hypot(to.x - from.x, to.z - from.z) < 0.9 * speed * dt ||
          run.events.some(({ type }) => type === "bump")
        ) {
          // Only a bike that cannot pay is turned back.
          const most =
            (stats.gravity +
              stats.hoverSpring * stats.hoverHeight +
              stats.hoverDamp * stats.wallGrade * speed) *
            height;
          mustBeWithin(tick, "the energy of a bike that was stopped", (speed * speed) / 2, { max: most });
          return;
        }
        const crossings = to.probes.map((now, i) => crossing(stats, from.probes[i], now));
        const isSteep = crossings.some((each) => each.isSteep);
        for (const [i, { rate }] of crossings.entries())
          mustBeNear(tick, "a probe's rate", run.stores.HoverProbes[i].rate[run.player], rate);
        const work = crossings.reduce((sum, each) => sum + each.work / 4, 0);
        const drag = forwardDrag(stats, 0) * dt;
        // Until then it may have been on a gentle slope.
        const slack =
          1e-6 + speed * (speed * drag * drag + (hasBegun ? 0 : stats.gravity * Math.abs(from.slope) * dt));
        mustBeNear(
          tick,
          "the energy paid in the tick",
          (speed * speed - to.vx * to.vx - to.vz * to.vz) / 2,
          work,
          slack,
        );
        hasBegun ||= isSteep;
      }
      assume(hasBegun, "a step was too long to tell the ramp from a gentle slope");
    },
  );
  return [skipLaw(law, whyNoSteepGround(rig))];
}
