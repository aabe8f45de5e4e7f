import fc from "fast-check";
import { atan, clamp, hypot, resolveTune, sin, TAU, wrapAngle } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustBeBetween, mustFollow } from "../demands.ts";
import { defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import type { Step } from "../rig.ts";
import { flattened, headings, hoverInputs, swells } from "./arbitraries.ts";
import { eachStance, type Stance, speedAlong } from "./motion.ts";
import { PUMP_REST } from "./pump-laws.ts";
import type { HoverRig, Ride, Stats } from "./subject.ts";

/** How fast a tumble dies away in the air (1/s), and the steepest that a hull gets (rise/run). */
const AIR_TILT_DAMPING = 7;
const STEEPEST_TILT = 2;
const RUNS = 50;

/** The laws of motion of a hull on four probes, tick by tick, over any swell. */
export function probeLaws(rig: HoverRig): Law[] {
  const { dt } = rig;
  const heights = fc.oneof(fc.constant(1), numberBetween(0, 3), numberBetween(3, 20));
  const rides = rig.trials(
    fc.tuple(swells(), headings(), numberBetween(-10, 40), heights, hoverInputs(4, rig.ticksIn(0.8))),
    ([waves, heading, speed, height, inputs], stats) => ({
      course: { waves: flattened(waves, stats) },
      start: { heading, speed, height: height * stats.hoverHeight },
      inputs,
    }),
  );

  const drops = rig.trials(
    fc.tuple(swells(), headings(), numberBetween(-1, 1)),
    ([waves, heading, lean], stats) => ({
      course: { waves: flattened(waves, stats) },
      start: { heading, height: 20 * stats.hoverHeight },
      inputs: [{ ticks: rig.ticksIn(stats.levelSeconds + 0.1), lean }],
    }),
  );

  function mustReadSurface({ scenario }: Ride): void {
    const run = rig.create(scenario);
    for (const { tick, from, to } of eachStance(run, scenario)) {
      const { x, z } = to.probes[0];
      const sea = (scenario.course.waves ?? []).map(
        ({ length, amplitude, speed, direction }) =>
          amplitude * sin((TAU / length) * (speedAlong({ vx: x, vz: z }, direction) - speed * tick * dt)),
      );
      mustBeNear(
        tick,
        "the sea's height",
        to.probes[0].surface,
        sea.reduce((sum, each) => sum + each, 0),
      );
      for (const [i, { clearance, rate }] of run.stores.HoverProbes.entries()) {
        const [was, now] = [from.probes[i], to.probes[i]];
        mustBeNear(tick, "a probe's clearance", clearance[run.player], now.clearance);
        mustBeNear(tick, "a probe's rate", rate[run.player], now.climb - (now.surface - was.surface) / dt);
      }
      if (tick === 1) {
        const [, , port, starboard] = from.probes;
        mustBeNear(
          0,
          "the first height",
          from.y - run.sea.heightAt(from.x, from.z, 0),
          scenario.start?.height ?? 0,
        );
        mustBeNear(0, "the first pitch", from.pitch, atan(from.slope));
        mustBeNear(0, "the first tilt to the side", from.sideTilt, (starboard.surface - port.surface) / 0.8);
      }
      mustBeNear(tick, "the pitch", wrapAngle(to.pitch + to.flipLeft), atan(to.bowTilt));
      mustBeNear(
        tick,
        "the roll",
        wrapAngle(to.roll + to.rollLeft),
        -atan(to.sideTilt / hypot(1, to.bowTilt)),
      );
    }
  }

  /** Returns the share of the step for which the probe was within reach. */
  function mustPush(tick: number, stats: Stats, clearance: number, rate: number, lift: number): number {
    const { gravity, hoverHeight, hoverSpring, hoverDamp, probeReach } = stats;
    const room = probeReach * hoverHeight - Math.min(clearance, clearance + rate * dt);
    const share = rate === 0 ? +(room >= 0) : clamp(room / Math.abs(rate * dt), 0, 1);
    // The spring and the damper are read in the middle of the step, which their own push helps to decide.
    const free = hoverSpring * (hoverHeight - clearance - (rate * dt) / 2) - hoverDamp * rate;
    const push = gravity + free / (1 + (hoverDamp * dt) / 2 + (hoverSpring * dt * dt) / 4);
    const damped = push - hoverSpring * rate * dt * dt;
    const slack = 1e-6 * (1 + Math.abs(push));
    const [least, most] = [Math.min(push, damped) - slack, Math.max(push, damped) + slack];
    mustBeBetween(tick, "a probe's push", lift, share * Math.max(0, least), share * Math.max(0, most));
    return share;
  }

  function mustLift({ scenario }: Ride): void {
    const stats = resolveTune(scenario);
    let rates = [0, 0, 0, 0];
    let rest = 0;
    const run = rig.create(scenario);
    for (const { tick, from, to } of eachStance(run, scenario)) {
      rest = run.events.some(({ type }) => type === "pump") ? PUMP_REST : rest - dt;
      const shares = to.probes.map(({ lift }, i) =>
        mustPush(tick, stats, from.probes[i].clearance, rates[i], lift),
      );
      rates = to.probes.map(({ climb, surface }, i) => climb - (surface - from.probes[i].surface) / dt);
      const contact = Math.max(...shares);
      const weight = stats.gravity * (contact + (1 - contact) * stats.airGravity);
      const net = to.probes.reduce((sum, { lift }) => sum + lift / 4, 0) - weight;
      // Just after a pump it falls no faster than in the air.
      const vy = from.vy + Math.max(net, rest > 0.4 ? -stats.gravity * stats.airGravity : -Infinity) * dt;
      const y = from.y + ((from.vy + vy) / 2) * dt;
      const level = to.probes.reduce((sum, { surface }) => sum + surface / 4, 0);
      // A hull that bottoms out stops dead.
      mustBeNear(tick, "the height", to.y, Math.max(y, level));
      mustBeNear(tick, "the rate of climb", to.vy, y < level ? Math.max(0, vy) : vy);
    }
  }

  function mustTip({ tick, from, to }: Step<Stance>, tilt: "bowTilt" | "sideTilt", push: number): void {
    const rates = [from[`${tilt}Rate`], to[`${tilt}Rate`]] as const;
    if (Math.abs(to[tilt]) === STEEPEST_TILT) {
      mustBeNear(tick, "the rate of a tilt at its limit", rates[1], 0);
      mustBeNear(
        tick,
        "a tilt near its limit",
        from[tilt],
        to[tilt],
        (Math.abs(rates[0]) + Math.abs(push) * dt) * dt,
      );
      return;
    }
    mustFollow(tick, `the rate of ${tilt}`, rates, { push, rate: from.isFlying ? AIR_TILT_DAMPING : 0, dt });
    const turned = from[tilt] + ((rates[0] + rates[1]) / 2) * dt;
    mustBeNear(tick, tilt, to[tilt], clamp(turned, -STEEPEST_TILT, STEEPEST_TILT));
  }

  function mustTilt({ scenario }: Ride): void {
    const { dive, airPitch, leanRate, levelSeconds, levelTilt } = resolveTune(scenario);
    for (const step of eachStance(rig.create(scenario), scenario)) {
      const { tick, held, from, to } = step;
      mustBeNear(
        tick,
        "the lean",
        to.lean,
        clamp(held.lean, from.lean - leanRate * dt, from.lean + leanRate * dt),
      );
      if (from.isFlying && from.flown < levelSeconds) {
        const kept = Math.max(0, 1 - dt / (levelSeconds - from.flown));
        mustBeNear(
          tick,
          "a tilt that is settling",
          to.bowTilt - levelTilt,
          kept * (from.bowTilt - levelTilt),
        );
        mustBeNear(tick, "a side tilt that is settling", to.sideTilt, kept * from.sideTilt);
        mustBeNear(tick, "the rate of a tilt that is settling", hypot(to.bowTiltRate, to.sideTiltRate), 0);
        continue;
      }
      const aim = to.isChoosingTrick ? 0 : held.lean * airPitch;
      const [bow, stern, port, starboard] = to.probes.map(({ lift }) => lift);
      mustTip(step, "bowTilt", (bow - stern) / 1.6 - (from.isFlying ? aim : to.lean * dive));
      mustTip(step, "sideTilt", (starboard - port) / 0.8);
    }
  }

  return [
    defineLaw(
      "four probes in a cross read the clearance over the sea, and its rate",
      rides,
      mustReadSurface,
      RUNS,
    ),
    defineLaw(
      "each probe within reach pushes as a damped spring, and their mean lifts the bike",
      rides,
      mustLift,
      RUNS,
    ),
    defineLaw("only the probes' differences and the rider's lean tilt the hull", rides, mustTilt, RUNS),
    skipLaw(
      defineLaw("a hull that takes off settles to levelTilt over levelSeconds", drops, mustTilt, RUNS),
      rig.whyNot(({ levelSeconds }) => levelSeconds === 0 && "levelSeconds is 0."),
    ),
  ];
}
