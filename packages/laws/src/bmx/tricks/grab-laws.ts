import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { GRABS } from "hangtime/vehicles";
import { numberBetween } from "../../arbitraries.ts";
import { mustBe, mustEmit } from "../../demands.ts";
import { defineLaw, type Law, SLOW_RUNS } from "../../law.ts";
import { skipLaws } from "../../rig.ts";
import { fromTheLip, LEAP_SECONDS, leap } from "../leap.ts";
import { type BmxRig, type BmxScenario, eachMove } from "../subject.ts";

export function whyNoGrabs({ stats: { grabSeconds, popWindow } }: BmxRig): string | false {
  if (grabSeconds === 0) return "grabSeconds is 0, so there are no grabs.";
  return (
    popWindow + grabSeconds > LEAP_SECONDS / 2 && "A grab takes over a second, which is too long for a leap."
  );
}

/** A grab held for `seconds`, or for just long enough. The throttle is touched only as the hands leave the bars. */
export function grabbing(rig: BmxRig, throttle: number, seconds = rig.stats.grabSeconds): HeldInput[] {
  return [
    { ticks: Math.floor(rig.stats.popWindow / rig.dt - 0.5), hop: true },
    { ticks: 2, hop: true, throttle },
    { ticks: rig.ticksIn(seconds), hop: true },
  ];
}

export function grabLaws(rig: BmxRig): Law[] {
  const needed = rig.stats.popWindow + rig.stats.grabSeconds;
  const throttles = fc.constantFrom(-1, -0.5, -0.4375, 0, 0.4375, 0.5, 1);
  const leapWith = (...inputs: HeldInput[]): BmxScenario =>
    leap(rig, fromTheLip(rig), {}, [{ ticks: 1 }, ...inputs]);

  // A press too short to count comes first, and must not shorten the next.
  const letGo = fc.tuple(throttles, numberBetween(0, 0.9)).map(([throttle, share]) => {
    const tooShort = { ticks: Math.floor((share * needed) / rig.dt), hop: true };
    return {
      scenario: leapWith(tooShort, { ticks: 1 }, ...grabbing(rig, throttle), { ticks: 3, hop: true }),
      pressedAt: tooShort.ticks + 2,
      grab: GRABS[Math.abs(throttle) < 0.5 ? 1 : 1 + Math.sign(throttle)],
    };
  });

  const heldOn = fc.tuple(throttles, numberBetween(0.1, 0.8)).map(([throttle, wait]) => ({
    scenario: leapWith({ ticks: rig.ticksIn(wait) }, ...grabbing(rig, throttle, LEAP_SECONDS)),
  }));

  return skipLaws(whyNoGrabs(rig), [
    defineLaw("a grab is chosen by the throttle, and counts once it is held long enough", letGo, (trial) => {
      const run = rig.create(trial.scenario);
      let hasCounted = false;
      for (const { tick, from, to } of eachMove(run, trial.scenario)) {
        if (!to.isFlying) break;
        const spare = (tick - trial.pressedAt) * rig.dt - needed;
        const mayCount = spare > 1e-9 || (spare > -1e-9 && run.events.length > 0);
        mustEmit(run, "grab", mayCount && !hasCounted && { grab: trial.grab, x: from.x });
        hasCounted ||= mayCount;
      }
    }),

    defineLaw(
      "a grab that is held to the ground is a crash",
      heldOn,
      ({ scenario }) => {
        const { run, event } = rig.first(scenario, "land", "crash");
        mustBe(
          run.tick,
          "the end of the flight",
          event?.type === "crash" ? event.hazard : event?.type,
          "grab",
        );
      },
      SLOW_RUNS,
    ),
  ]);
}
