import { hasComponent } from "bitecs";
import fc from "fast-check";
import { atan, hypot, resolveTune } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { flattened, headings, hoverInputs, swells } from "./arbitraries.ts";
import { landingIn, mustComeDown } from "./forces.ts";
import { eachMove, eachStance, speedAlong } from "./motion.ts";
import type { HoverRig, Ride } from "./subject.ts";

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
      const miss = atan(to.bowTilt) - atan(to.slope);
      // A trick that is cut short ends its flight in a crash, which has a law of its own.
      if (to.flipLeft + to.rollLeft !== 0 && run.events.some(({ type }) => type === "crash")) continue;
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
        ...(stats.levelSeconds > 0 ? [{ ticks: rig.ticksIn(stats.levelSeconds) }] : []),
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
      const { quality, fill, kept } = landingIn(stats, to.pitch, tick * dt);
      mustEmit(run, "land", { quality });
      mustBeNear(tick, "the meter", to.meter, Math.min(1, from.meter + fill));
      mustComeDown(stats, step, kept, 0, dt);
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
