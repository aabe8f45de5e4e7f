import { hasComponent } from "bitecs";
import fc from "fast-check";
import { atan, clamp, hypot, resolveTune } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { flattened, headings, hoverInputs, swells } from "./arbitraries.ts";
import { mustBeDriven } from "./forces.ts";
import { eachMove, eachStance, speedAlong } from "./motion.ts";
import type { HoverRig, Ride } from "./subject.ts";

/** A shorter flight is a skip, which earns nothing and costs nothing (s). */
const SHORTEST_JUMP = 0.2;

/** Leaving the surface, and coming back to it. */
export function flightLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const crossings = rig.trials(
    fc.tuple(swells(), headings(), numberBetween(-40, 60), hoverInputs(3, rig.ticksIn(1.5))),
    ([waves, heading, speed, inputs], stats) => ({
      course: { waves: flattened(waves, stats) },
      start: { heading, speed, height: 1.1 * stats.probeReach * stats.hoverHeight },
      inputs,
    }),
  );

  function mustReportFlights({ scenario }: Ride): void {
    const [run, stats] = [rig.create(scenario), resolveTune(scenario)];
    let launchedAt = 0;
    for (const { tick, from, to } of eachStance(run, scenario)) {
      const isOutOfReach = to.probes.every(
        ({ clearance }) => clearance > stats.probeReach * stats.hoverHeight,
      );
      mustBe(tick, "whether the bike flies", to.isFlying, isOutOfReach);
      mustBe(
        tick,
        "whether it has Airborne",
        hasComponent(run.world, run.player, run.stores.Airborne),
        isOutOfReach,
      );
      const { x, z } = to;
      const speed = hypot(to.vx, to.vz) * (speedAlong(to, to.heading) < 0 ? -1 : 1);
      if (mustEmit(run, "launch", to.isFlying && !from.isFlying && { x, z, speed })) launchedAt = tick;
      const miss = to.pitch - atan(to.slope);
      mustEmit(
        run,
        "land",
        from.isFlying && !to.isFlying && { x, z, miss, seconds: (tick - launchedAt) * dt },
      );
    }
  }

  // The bike is dropped for a chosen time, and leans for a part of it, so as to miss by up to three windows.
  const drops = rig.trials(
    fc.record({
      seconds: fc.oneof(numberBetween(0.1, 0.3), numberBetween(0.5, 1), numberBetween(0.5, 1)),
      windows: numberBetween(-3, 3),
      meter: numberBetween(0, 1),
      heading: headings(),
    }),
    ({ seconds, windows, meter, heading }, stats) => {
      const height =
        stats.probeReach * stats.hoverHeight + 0.5 * stats.gravity * stats.airGravity * seconds * seconds;
      const leaning = Math.min(
        seconds,
        (7 * Math.abs(windows) * stats.landingWindow) / (stats.airPitch || 1),
      );
      const inputs = [
        { ticks: rig.ticksIn(leaning), lean: Math.sign(windows) },
        { ticks: rig.ticksIn(seconds) + 2 },
      ];
      return { start: { height, meter, heading, speed: 20 }, inputs };
    },
  );

  function mustJudge({ scenario }: Ride): void {
    const [run, stats] = [rig.create(scenario), resolveTune(scenario)];
    for (const step of eachMove(run, scenario)) {
      const { tick, from, to } = step;
      if (to.isFlying) continue;
      assume(Math.abs(tick * dt - SHORTEST_JUMP) > 1e-9, "the flight was just as long as a skip");
      const [counts, windows] = [tick * dt > SHORTEST_JUMP, Math.abs(to.pitch) / stats.landingWindow];
      const quality = counts ? clamp((1 - windows) / 0.7, 0, 1) : 0;
      mustEmit(run, "land", { quality });
      mustBeNear(tick, "the meter", to.meter, Math.min(1, from.meter + quality * stats.landingFill));
      const kept = counts ? 1 - stats.landingLoss * clamp(windows - 1, 0, 1) : 1;
      if (kept > 0)
        mustBeDriven(stats, { ...step, to: { ...to, vx: to.vx / kept, vz: to.vz / kept } }, 0, dt);
      return;
    }
    mustBe(run.tick, "the flight", "not over", "over");
  }

  return [
    defineLaw(
      "a bike is airborne, from launch to land, exactly while no probe is in reach",
      crossings,
      mustReportFlights,
      50,
    ),
    defineLaw(
      "a landing within the window fills the meter, and one outside it costs speed",
      drops,
      mustJudge,
    ),
  ];
}
