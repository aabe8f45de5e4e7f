import fc from "fast-check";
import { applyForce, applyImpulse, cos, hypot, resolveTune, sin } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { mustBeNear, mustBeWithin } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { createLooseObstacles, FIRST_OBSTACLE } from "../obstacles/crowd.ts";
import { obstacleLaws } from "../obstacles/laws.ts";
import { headings, hoverInputs } from "./arbitraries.ts";
import { RADIUS } from "./bump-laws.ts";
import { eachMove, motionOf, speedAlong } from "./motion.ts";
import type { HoverRig } from "./subject.ts";

/** A hover bike among obstacles, and under a host's pushes. */
export function hoverObstacleLaws(rig: HoverRig): Law[] {
  const rides = rig.trials(
    fc.tuple(headings(), numberBetween(-20, 100), hoverInputs(2, 20)),
    ([heading, speed, inputs]) => ({
      start: { heading, speed },
      inputs,
    }),
  );

  const shares = fc.oneof(fc.constant(0), numberBetween(0, 2));
  const pads = rig.trials(
    fc.tuple(headings(), shares, shares, fc.constantFrom(1, 1, 1, 5)),
    ([heading, , , height], stats) => ({
      start: { heading, speed: 10, height: height * stats.probeReach * stats.hoverHeight * 0.9 },
      inputs: [{ ticks: 2 }],
    }),
  );

  const drops = rig.trials(
    fc.tuple(numberBetween(0.1, 3), fc.constantFrom(0, 0, 5, -5)),
    ([fall, speed], { hoverHeight, probeReach }) => ({
      start: { speed, height: probeReach * hoverHeight + 2.00037 + fall },
      inputs: [{ ticks: rig.ticksIn(1.5) }],
    }),
  );

  // The others come at the first from all sides, each a little off its line, and arrive at their own times.
  const comer = fc.tuple(headings(), numberBetween(5, 20), numberBetween(0.3, 1), numberBetween(-0.5, 0.5));
  const melees = rig.trials(fc.array(comer, { minLength: 7, maxLength: 7 }), () => ({
    inputs: [{ ticks: rig.ticksIn(1.2) }],
  }));
  const inCrowd = defineLaw(
    "no bike in a crowd passes through another",
    melees,
    ({ scenario, given }) => {
      const others = given.map(([way, speed, seconds, aside], i) => {
        const [heading, away] = [way + i, 2 + speed * seconds];
        return { x: aside - away * sin(heading), z: -away * cos(heading), heading, speed };
      });
      const run = rig.create(scenario, { others });
      const { x, z } = run.stores.Transform;
      const closest = (): number =>
        Math.min(
          ...run.field.flatMap((one, i) =>
            run.field.slice(0, i).map((other) => hypot(x[one] - x[other], z[one] - z[other])),
          ),
        );
      assume(closest() > 4 * RADIUS, "two bikes began together");
      for (const tick of eachTick(run, scenario.inputs))
        mustBeWithin(tick, "the least distance between two bikes", closest(), {
          min: 2 * RADIUS - 30 * rig.dt - 0.1,
        });
    },
    15,
  );

  const newtons = numberBetween(-1e4, 1e4);
  const pushes = rig.trials(
    fc.tuple(fc.record({ x: newtons, y: newtons, z: newtons }), fc.boolean()),
    () => ({ inputs: [] }),
  );

  return [
    inCrowd,
    ...obstacleLaws({
      rig,
      rides,
      sizes: (scenario) => ({ bodyRadius: RADIUS, pickupRadius: resolveTune(scenario).pickupRadius }),
    }),

    defineLaw(
      "a pad raises a bike's forward and upward speeds, once, and not in the air",
      pads,
      ({ scenario, given: [heading, boost, lift] }) => {
        const pad = {
          x: 2 * sin(heading + 0.3),
          z: 2 * cos(heading + 0.3),
          radius: 3,
          speed: 10 * boost,
          lift,
        };
        const run = rig.create(scenario, { obstacles: createLooseObstacles({ kind: "pad", ...pad }) });
        const twin = eachMove(rig.create(scenario), scenario).next().value.to;
        for (const { tick, to } of eachMove(run, scenario)) {
          mustEmit(run, "pad", tick === 1 && !to.isFlying && { other: FIRST_OBSTACLE, x: pad.x, z: pad.z });
          if (tick > 1) continue;
          const speed = Math.max(speedAlong(twin, heading), to.isFlying ? 0 : pad.speed);
          mustBeNear(
            tick,
            "the velocity's error",
            hypot(to.vx - speed * sin(heading), to.vz - speed * cos(heading)),
            0,
          );
          mustBeNear(tick, "the upward speed", to.vy, lift > 0 && !to.isFlying ? lift : twin.vy);
        }
      },
      SLOW_RUNS,
    ),

    defineLaw(
      "a bike that comes down on a boulder rests on its top, with one bump",
      drops,
      ({ scenario }) => {
        const { hoverHeight, probeReach, gravity, airGravity } = resolveTune(scenario);
        const top = probeReach * hoverHeight + 1;
        const run = rig.create(scenario, {
          obstacles: createLooseObstacles({
            kind: "boulder",
            radius: scenario.start?.speed ? 30 : 0.3,
            height: top,
          }),
        });
        let hasLanded = false;
        for (const { tick, from, to } of eachMove(run, scenario)) {
          const isOn: boolean = to.y < top + RADIUS + 2e-6;
          const speed = gravity * airGravity * rig.dt - from.vy;
          const bump = {
            what: "boulder",
            x: to.x,
            y: top,
            z: to.z,
            normalX: 0,
            normalY: 1,
            normalZ: 0,
            speed,
          } as const;
          assume(!isOn || hasLanded || speed > 1, "it came down too gently for a bump");
          mustEmit(run, "bump", isOn && !hasLanded && bump);
          mustBeWithin(tick, "the height", to.y, { min: top + RADIUS });
          if (isOn) mustBeNear(tick, "the upward speed", to.vy, 0);
          hasLanded ||= isOn;
        }
        assume(hasLanded, "the bike never came down");
      },
      SLOW_RUNS,
    ),

    defineLaw(
      "an impulse, or a force for a step, changes momentum by the bike's mass",
      pushes,
      ({ scenario, given: [push, isForce] }) => {
        const run = rig.create(scenario);
        if (isForce) applyForce(run.site, run.player, push, rig.dt);
        else applyImpulse(run.site, run.player, push);
        const [{ vx, vy, vz }, scale] = [motionOf(run), (isForce ? rig.dt : 1) / resolveTune(scenario).mass];
        mustBeNear(
          0,
          "the velocity's error",
          hypot(hypot(vx - scale * push.x, vz - scale * push.z), vy - scale * push.y),
          0,
        );
      },
      SLOW_RUNS,
    ),
  ];
}
