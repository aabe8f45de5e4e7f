import fc from "fast-check";
import { moveObstacle } from "hangtime/vehicles";
import { anyMagnitude, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, SLOW_RUNS } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { createLooseObstacles, FIRST_OBSTACLE } from "../obstacles/crowd.ts";
import { obstacleLaws } from "../obstacles/laws.ts";
import { skipLaws } from "../rig.ts";
import { bmxInputs } from "./arbitraries.ts";
import { type Approach, approaches, coast, fromTheLip, LEAP_SECONDS, leap, leapAt, phases } from "./leap.ts";
import { type BmxRig, eachMove, FLAT, floored } from "./subject.ts";

const RUNS = 40;
const FOR_HAZARD = { hazard: "wall", miss: 0 } as const;

/** A BMX among obstacles. */
export function bmxObstacleLaws(rig: BmxRig): Law[] {
  const { gravity, minSpeed, bodyRadius, bumpTolerance } = rig.stats;
  const rides = fc.tuple(numberBetween(0, 3), bmxInputs(2, 20)).map(([pace, inputs]) => ({
    scenario: rig.scenario(FLAT, { x: 0, speed: (pace * bodyRadius) / (5 * rig.dt) }, inputs),
  }));

  // The bike's front meets the boulder as its middle reaches x = 0.
  const nearTolerance = fc.tuple(fc.constantFrom(0.98, 1.02), phases).map(
    ([share, ticksAway]): Approach => ({
      speed: floored(rig, Math.min(share * bumpTolerance, 5e5)),
      ticksAway,
    }),
  );
  const boulders = fc
    .tuple(fc.oneof(approaches(rig, 1), nearTolerance), anyMagnitude(0.1, 10), numberBetween(-0.7, 0.7))
    .map(([approach, size, aside]) => ({
      scenario: coast(rig, approach, 0.05, {}),
      approach,
      radius: size * bodyRadius,
      aside,
    }));

  const stops = defineLaw(
    "a boulder stops a bike, and past bumpTolerance that is a crash",
    boulders,
    ({ scenario, approach, radius, aside }) => {
      const [way, reach] = [Math.sign(approach.speed), radius + bodyRadius];
      const [x, z] = [way * reach * Math.sqrt(1 - aside * aside), aside * reach];
      const run = rig.create(scenario, {
        obstacles: createLooseObstacles({ kind: "boulder", x, z, radius }),
      });
      for (const { tick, to } of eachMove(run, scenario)) {
        const [isTouch, speed] = [tick === Math.ceil(approach.ticksAway), Math.abs(approach.speed)];
        const normal = { normalX: -way, normalY: 0, normalZ: 0 };
        mustEmit(
          run,
          "bump",
          isTouch && {
            what: "boulder",
            other: FIRST_OBSTACLE,
            x: x - way * radius,
            y: 0,
            z: 0,
            ...normal,
            speed,
          },
        );
        mustEmit(run, "crash", isTouch && speed > bumpTolerance && { speed: approach.speed, ...FOR_HAZARD });
        if (tick > approach.ticksAway) mustBeNear(tick, "the x at which it stands", to.x, 0, 1e-5);
        if (isTouch) mustBeNear(tick, "the speed", to.speed, 0);
      }
    },
    RUNS,
  );

  const tops = fc.tuple(numberBetween(0.5, 1.8), numberBetween(0.1, 0.2)).map(([seconds, size]) => ({
    scenario: leap(rig, fromTheLip(rig), {}, [{ ticks: rig.ticksIn(LEAP_SECONDS + 3) }]),
    top: leapAt(rig, fromTheLip(rig), seconds),
    radius: size * fromTheLip(rig).speed,
  }));
  const skids = defineLaw(
    "a bike that comes down on a boulder skids across its top",
    tops,
    ({ scenario, top, radius }) => {
      const obstacles = createLooseObstacles({
        kind: "boulder",
        x: top.x,
        y: top.y / 2,
        height: top.y / 2,
        radius,
      });
      const run = rig.create(scenario, { obstacles });
      for (const { tick, from, to } of eachMove(run, scenario)) {
        if (to.x > top.x + radius + bodyRadius) return;
        const [isOn, wasOn] = [to.x > top.x, from.x > top.x];
        const blow = { normalX: 0, normalY: 1, y: top.y, x: to.x, speed: gravity * rig.dt - from.vy };
        assume(Math.abs(to.x - top.x) > 1e-6, "it came down just as a tick ended");
        mustEmit(run, "bump", isOn && !wasOn && blow);
        if (!isOn) continue;
        mustBeNear(tick, "the height", to.y, top.y, 1e-5);
        mustBeNear(tick, "vx", to.vx, Math.max(fromTheLip(rig).speed, bodyRadius));
        mustBeNear(tick, "vy", to.vy, 0);
      }
      mustBe(run.tick, "the bike", "still on the boulder", "past it");
    },
    SLOW_RUNS,
  );

  const shoves = fc.tuple(numberBetween(0.05, 2), phases).map(([pace, phase]) => ({
    scenario: rig.scenario(FLAT, { x: 0 }, [{ ticks: 3 }]),
    speed: 4 * minSpeed + (pace * bodyRadius) / rig.dt,
    phase,
  }));
  const shoved = defineLaw(
    "a post that catches a bike up gives it its speed, with no crash",
    shoves,
    ({ scenario, speed, phase }) => {
      const gap = 2 * bodyRadius + phase * (speed - minSpeed) * rig.dt;
      const obstacles = createLooseObstacles({ kind: "post", x: -gap, radius: bodyRadius, topSpeed: 1e9 });
      const run = rig.create(scenario, { obstacles });
      moveObstacle(obstacles, FIRST_OBSTACLE, { x: speed * rig.dt - gap });
      const { to } = eachMove(run, scenario).next().value;
      mustEmit(run, "bump", {
        what: "post",
        normalX: 1,
        speed: speed - minSpeed,
        x: phase * minSpeed * rig.dt - bodyRadius,
      });
      mustEmit(run, "crash", false);
      mustBeNear(1, "the speed", to.speed, speed);
      mustBeNear(1, "the gap to the post", to.x - (speed * rig.dt - gap), 2 * bodyRadius, 1e-5);
    },
    SLOW_RUNS,
  );

  // A leap's middle is at `at` as its front meets the post.
  const faces = fc.tuple(numberBetween(0.2, 1.5), phases).map(([seconds, phase]) => ({
    scenario: leap(rig, fromTheLip(rig)),
    at: leapAt(rig, fromTheLip(rig), (rig.ticksIn(seconds) + phase) * rig.dt).x,
  }));
  const drops = defineLaw(
    "a bike that flies into a post drops down its side",
    faces,
    ({ scenario, at }) => {
      const obstacles = createLooseObstacles({ kind: "post", x: at + 2 * bodyRadius, radius: bodyRadius });
      const [run, { speed }] = [rig.create(scenario, { obstacles }), fromTheLip(rig)];
      for (const { tick, from, to } of eachMove(run, scenario)) {
        if (!to.isFlying) return;
        const free = leapAt(rig, fromTheLip(rig), tick * rig.dt);
        mustEmit(run, "bump", free.x > at && from.x < at - 1e-5 && { speed });
        mustBeNear(tick, "x", to.x, Math.min(free.x, at), 1e-4);
        mustBeNear(tick, "y", to.y, free.y);
        mustBeNear(tick, "vx", to.vx, free.x > at ? 0 : speed);
      }
    },
    15,
  );

  return skipLaws(whyNoBody(rig), [
    ...obstacleLaws({ rig, rides, sizes: () => rig.stats }),
    stops,
    skids,
    drops,
    shoved,
  ]);
}

export function whyNoBody({ stats: { bodyRadius, pickupRadius } }: BmxRig): string | false {
  return bodyRadius * pickupRadius === 0 && "bodyRadius or pickupRadius is 0.";
}
