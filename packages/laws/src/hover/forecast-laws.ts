import fc from "fast-check";
import { forecastLanding } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { flattened, headings, hoverInputs, swells } from "./arbitraries.ts";
import { eachStance } from "./motion.ts";
import type { HoverRig, Ride } from "./subject.ts";

export function forecastLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const flights = rig.trials(
    fc.tuple(
      swells(),
      headings(),
      numberBetween(0, 50),
      numberBetween(0.6, 1.5),
      hoverInputs(3, rig.ticksIn(0.3)),
    ),
    ([waves, heading, speed, seconds, inputs], stats) => {
      const fall = (stats.gravity * stats.airGravity * seconds * seconds) / 2;
      return {
        course: { waves: flattened(waves, stats) },
        start: { heading, speed, meter: 0.5, height: stats.probeReach * stats.hoverHeight + fall },
        inputs,
      };
    },
  );

  function mustForesee({ scenario }: Ride): void {
    const run = rig.create(scenario);
    const { held, to: now } = [...eachStance(run, scenario)].at(-1) ?? {};
    const forecast = forecastLanding(run.site, run.player, dt);
    mustBe(run.tick, "whether there is a forecast", forecast !== undefined, now?.isFlying ?? true);
    assume(forecast !== undefined, "the bike was down already");
    if (!forecast) return;
    const { x, y, z, seconds, slope, miss, quality, clean } = forecast;
    const ticks = Math.round(seconds / dt);
    const letGo = { ...held, ticks, steer: 0, lean: 0, drift: held?.drift && !now?.isChoosingTrick };
    const due = run.tick + ticks;
    for (const { tick, to } of eachStance(run, { ...scenario, inputs: [letGo] })) {
      mustBe(tick, "whether the bike flies", to.isFlying, run.tick < due);
      if (to.isFlying) continue;
      mustEmit(run, "land", clean && { x, z, miss, quality });
      mustEmit(run, "crash", !clean && { x, z });
      mustBeNear(tick, "the slope foreseen", slope, to.slope);
      mustBeNear(tick, "the height foreseen", y, run.sea.heightAt(x, z, run.tick * dt));
    }
  }

  return [defineLaw("a flight ends where, when and as well as its forecast says", flights, mustForesee, 40)];
}
