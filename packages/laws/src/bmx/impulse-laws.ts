import fc from "fast-check";
import { applyForce, applyImpulse, atan, cos, initBmx, sin } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { createLooseObstacles, FIRST_OBSTACLE } from "../obstacles/crowd.ts";
import { skipLaws } from "../rig.ts";
import { approaches, coast, phases } from "./leap.ts";
import { whyNoBody } from "./obstacle-laws.ts";
import { type BmxRig, eachMove, FLAT, motionOf } from "./subject.ts";

/** The share of the closing speed that comes back between two bikes. */
const BOUNCE = 0.4;
const RUNS = 40;

/** What changes a bike's velocity at a stroke: another bike, a pad, or a host's push. */
export function impulseLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, bodyRadius, bumps, mass } = rig.stats;

  const pairs = fc
    .tuple(numberBetween(0.1, 3), phases, anyMagnitude(0.1, 10))
    .map(([pace, phase, weight]) => {
      const speed = 20 * minSpeed + (pace * bodyRadius) / rig.dt;
      return {
        scenario: rig.scenario(FLAT, { x: 0, speed: speed / rig.kept }, [{ ticks: 1 }]),
        speed,
        phase,
        weight,
      };
    });
  const bumping = defineLaw(
    "two bikes bump and keep their momentum, but only if both have bumps",
    pairs,
    ({ scenario, speed, phase, weight }) => {
      const run = rig.create(scenario, { obstacles: createLooseObstacles(), others: [{}] });
      const [other, x] = [run.field[1], 2 * bodyRadius + phase * speed * rig.dt];
      initBmx(run.site, other, { x, stats: { bodyRadius, minSpeed: 0, bumps: 1, mass: weight * mass } });
      const { to } = eachMove(run, scenario).next().value;
      const [gives, otherGives] = bumps > 0 ? [weight / (1 + weight), 1 / (1 + weight)] : [0, 0];
      const { Transform, Bmx } = run.stores;
      const depth = (1 - phase) * speed * rig.dt;
      mustBeNear(1, "the speed", to.speed, speed * (1 - (1 + BOUNCE) * gives));
      mustBeNear(1, "the other's speed", Bmx.speed[other], speed * (1 + BOUNCE) * otherGives);
      mustBeNear(1, "x", to.x, speed * rig.dt - depth * gives, 1e-5);
      mustBeNear(1, "the other's x", Transform.x[other], x + depth * otherGives, 1e-5);
      mustEmit(
        run,
        "bump",
        bumps > 0 && { what: "vehicle", other, speed, normalX: -1, x: to.x + bodyRadius },
      );
      mustEmit(run, "bump", bumps > 0 && { other: run.player, speed, normalX: 1 }, other);
    },
    SLOW_RUNS,
  );

  const shares = fc.oneof(fc.constant(0), numberBetween(0, 2));
  const pads = fc
    .tuple(approaches(rig, 10), shares, shares, fc.constantFrom(undefined, 0.9, 1.1))
    .map(([approach, boost, lift, level]) => ({
      scenario: coast(rig, approach, 0, {}),
      approach,
      pad: {
        speed: boost * Math.abs(approach.speed),
        lift: lift * gravity,
        ...(level && { y: level * bodyRadius }),
      },
    }));
  const boosted = defineLaw(
    "a pad that is an obstacle raises a bike's speed, and throws it up",
    pads,
    ({ scenario, approach, pad }) => {
      const [x, z] = [Math.sign(approach.speed) * 0.8 * bodyRadius, 0.6 * bodyRadius];
      const run = rig.create(scenario, {
        obstacles: createLooseObstacles({ kind: "pad", x, z, radius: bodyRadius, ...pad }),
      });
      for (const { tick, to } of eachMove(run, scenario)) {
        const isOn = tick > approach.ticksAway && (pad.y ?? 0) < bodyRadius;
        mustEmit(run, "pad", isOn && { other: FIRST_OBSTACLE, x, z });
        if (!isOn) continue;
        mustBe(tick, "whether the bike flies", to.isFlying, pad.lift > 0);
        mustBeNear(
          tick,
          "the level speed",
          to.isFlying ? to.vx : to.speed,
          pad.speed > 0 ? Math.max(pad.speed, approach.speed) : approach.speed,
        );
        if (to.isFlying) mustBeNear(tick, "vy", to.vy, pad.lift);
        return;
      }
    },
    RUNS,
  );

  const kick = numberBetween(-3, 3);
  const pushes = fc.tuple(numberBetween(-1, 1), kick, kick, fc.boolean()).map(([grade, ...push]) => ({
    scenario: rig.scenario(
      [
        [0, 0],
        [1, grade],
      ],
      { speed: 0.5 * gravity },
      [],
    ),
    push,
    grade,
  }));
  const pushed = defineLaw(
    "a push changes momentum by mass, and the ground bears it unless it lifts the bike",
    pushes,
    ({ scenario, grade, push: [ax, ay, isForce] }) => {
      const run = rig.create(scenario);
      // Each is in weights, kept up for a step, or for the twentieth of a second that an impulse must outlast.
      const seconds = isForce ? rig.dt : 0.05;
      const [dvx, dvy, angle] = [ax * gravity * seconds, ay * gravity * seconds, atan(grade)];
      let [vx, vy, isFlying] = [0.5 * gravity * cos(angle), 0.5 * gravity * sin(angle), false];
      assume(Math.abs(ay - ax * grade - 1) > 1e-9, "the push just bore the bike's weight");
      for (let times = 0; times < 2; times++) {
        if (isForce)
          applyForce(run.site, run.player, { x: (mass * dvx) / seconds, y: (mass * dvy) / seconds }, seconds);
        else applyImpulse(run.site, run.player, { x: mass * dvx, y: mass * dvy, z: mass });
        isFlying ||= ay - ax * grade > 1;
        [vx, vy] = [vx + dvx, vy + dvy];
        const now = motionOf(run);
        mustBe(0, "whether the bike flies", now.isFlying, isFlying);
        if (isFlying)
          mustBeWithin(0, "the velocity's error", Math.abs(now.vx - vx) + Math.abs(now.vy - vy), {
            max: 1e-9 * gravity,
          });
        else mustBeNear(0, "the speed", now.speed, vx * cos(angle) + vy * sin(angle));
      }
      mustEmit(run, "launch", isFlying && {});
    },
    RUNS,
  );

  return [...skipLaws(whyNoBody(rig), [bumping, boosted]), pushed];
}
