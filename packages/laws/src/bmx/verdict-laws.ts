import fc from "fast-check";
import { atan, clamp, cos, hypot, lerp, sin, TAU, wrapAngle } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { bmxInputs } from "./arbitraries.ts";
import { fromTheLip, LEAP_SECONDS, leapOnto, STEEPEST_LANDING, turning } from "./leap.ts";
import { type BmxRig, type BmxScenario, eachMove } from "./subject.ts";

/** What a touchdown comes to. */
export function verdictLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, wallGrade, landingTolerance, perfectTolerance, remountSeconds } = rig.stats;
  const [vx, vy] = [fromTheLip(rig).speed, -gravity * LEAP_SECONDS];
  const untilLanded = { ticks: rig.ticksIn(LEAP_SECONDS) + 1 };

  // A level bike misses by the slope's angle, so these fall just to each side of each tolerance.
  const edges = [landingTolerance, perfectTolerance].flatMap((edge) => [0.98 * edge, 1.02 * edge]);
  const angles = fc.oneof(fc.constantFrom(...edges, ...edges.map((edge) => -edge)), numberBetween(-1, 1));
  const turns = fc.oneof(fc.constant(0), fc.integer({ min: -2, max: 2 }), numberBetween(-1, 1));
  const touchdowns = fc.tuple(angles, turns).map(([wanted, turn]) => {
    const angle = clamp(wanted, -STEEPEST_LANDING, Math.min(STEEPEST_LANDING, 0.99 * atan(wallGrade)));
    return { scenario: leapOnto(rig, angle, [turning(rig, turn), untilLanded]), angle };
  });

  function mustJudge({ scenario, angle }: { scenario: BmxScenario; angle: number }): void {
    const run = rig.create(scenario);
    for (const { tick, from, to } of eachMove(run, scenario)) {
      if (to.isFlying) continue;
      assume(from.spin === 0, "the bike was still spinning as it came down");
      const [x, miss] = [vx * LEAP_SECONDS, wrapAngle(from.pitch - angle)];
      const along = vx * cos(angle) + vy * sin(angle);
      const isClean = Math.abs(miss) <= landingTolerance;
      mustEmit(run, "crash", !isClean && { x, miss, speed: along, hazard: undefined });
      const share = Math.abs(miss) / (landingTolerance || 1);
      const quality = 1 - share * share * (3 - 2 * share);
      const whole = Math.round((from.pitch - angle) / TAU);
      const perfect = Math.abs(miss) <= perfectTolerance;
      const verdict = { turns: Math.abs(whole), backward: whole > 0, miss, perfect, quality };
      mustEmit(run, "land", isClean && { x, seconds: LEAP_SECONDS, ...verdict });
      if (!isClean) return;

      // What is carried is part of what the ground would take, so no landing adds energy.
      const carried = lerp(along, Math.sign(along) * hypot(vx, vy), rig.stats.landingCarry * quality);
      const kept = carried * (1 - rig.stats.landingLoss * (1 - quality));
      if ((minSpeed > 0 ? kept : Math.abs(kept)) < minSpeed + gravity * rig.dt) return;
      const atTouchdown = Math.sign(to.speed) * Math.sqrt(to.speed * to.speed + 2 * gravity * to.y);
      mustBeNear(tick, "the speed kept", atTouchdown, kept);
      return;
    }
    mustBe(run.tick, "the flight", "not over", "over");
  }

  const tooSteep = landingTolerance + 0.1;
  const falls = fc
    .tuple(numberBetween(0, 1), bmxInputs(4, rig.ticksIn(remountSeconds / 5) + 1))
    .map(([share, inputs]) => {
      const waiting = { ticks: rig.ticksIn(remountSeconds) + 2 };
      return {
        scenario: leapOnto(rig, -lerp(tooSteep, STEEPEST_LANDING, share), [untilLanded, ...inputs, waiting]),
      };
    });

  function mustRemount({ scenario }: { scenario: BmxScenario }): void {
    const run = rig.create(scenario);
    let crashedAt: number | undefined;
    for (const { tick, from, to } of eachMove(run, scenario)) {
      if (crashedAt !== undefined && to.x !== from.x) {
        const bounds = { min: remountSeconds - rig.dt, max: remountSeconds + 1.5 * rig.dt };
        mustBeWithin(tick, "the time that the rider was down", (tick - crashedAt) * rig.dt, bounds);
        const most = minSpeed + (gravity + rig.stats.pedal) * rig.dt;
        mustBeWithin(tick, "the speed on remounting", to.speed, { min: minSpeed, max: most });
        return;
      }
      if (run.events.some(({ type }) => type === "crash")) crashedAt = tick;
    }
    assume(crashedAt !== undefined, "the bike did not crash");
    mustBe(run.tick, "the rider", "still down", "riding");
  }

  return [
    defineLaw("a touchdown's angle decides its verdict, and the speed that it keeps", touchdowns, mustJudge),
    skipLaw(
      defineLaw("a crash holds a rider for remountSeconds, whatever is pressed", falls, mustRemount, 25),
      tooSteep > STEEPEST_LANDING && "landingTolerance is so wide that no slope makes a level bike crash.",
    ),
  ];
}
