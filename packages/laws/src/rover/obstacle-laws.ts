// A rover among obstacles that have heights, or are entities, and what it says of them.
import fc from "fast-check";
import type { HeldInput } from "hangtime/modes";
import { cos, hypot, sin } from "hangtime/vehicles";
import { inputSequences, numberBetween } from "../arbitraries.ts";
import { mustBe, mustEmit } from "../demands.ts";
import { assume, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { createLooseObstacles, FIRST_OBSTACLE } from "../obstacles/crowd.ts";
import { obstacleLaws } from "../obstacles/laws.ts";
import { eitherSide, headings } from "./arbitraries.ts";
import { terrainOf } from "./grounds.ts";
import { HOP } from "./hop-laws.ts";
import { AMPLE_FUEL, countOf, type RoverRig } from "./subject.ts";

export function roverObstacleLaws(rig: RoverRig): Law[] {
  const rides = fc
    .tuple(
      headings,
      numberBetween(-20, 100),
      inputSequences({ axes: ["throttle", "steer"], changes: 2, ticks: 20 }),
    )
    .map(([heading, speed, inputs]) => rig.open({ heading, speed }, inputs));
  const shared = obstacleLaws({ rig, rides, sizes: () => rig.stats });
  return [...shared, bumpLaw(rig), heightLaw(rig), hangingCanLaw(rig), padLaw(rig), looseCraterLaw(rig)];
}

function bumpLaw(rig: RoverRig): Law {
  const { bodyRadius, cliffGrade } = rig.stats;
  const kinds = fc.constantFrom("boulder", "post", "rim", ...(cliffGrade > 100 ? [] : ["cliff"]));
  // Each is met at x = 3, with its face toward -x. The boulder is so large that its side is flat.
  const radius = 1e5;
  const centre = { x: 3 + bodyRadius + radius, z: 7 };
  const blows = fc
    .tuple(kinds, numberBetween(0.4, 2.7), numberBetween(20, 40))
    .map(([what, angle, speed]) => {
      const isCliff = what === "cliff";
      const start = isCliff
        ? { x: 7, z: 2.99, heading: angle - Math.PI / 2, speed }
        : { x: 2.99, z: 7, heading: angle, speed };
      const course = {
        mode: "rover" as const,
        ...(what === "boulder" && { cans: [[0, -99]], boulders: [[centre.x, centre.z, radius]] }),
        ...(what === "rim" && { halfWidth: 3 + bodyRadius }),
      };
      const ground = { grade: 0, ...(isCliff && { edge: 3, rise: 9 * cliffGrade }) };
      return { scenario: rig.scenario({ course, start }, [{ ticks: 8 }]), ground, what };
    });

  return defineLaw("a touch is one bump, which says what was hit, where, and how hard", blows, (trial) => {
    const { what } = trial;
    const obstacles = what === "post" ? createLooseObstacles({ kind: "post", ...centre, radius }) : undefined;
    const terrain = what === "cliff" ? terrainOf(trial.ground) : () => 5;
    for (const { run, tick, from, to } of rig.steps(
      trial,
      rig.create(trial.scenario, { obstacles, terrain }),
    )) {
      const cause = { id: what === "boulder" ? 1 : undefined, other: obstacles && FIRST_OBSTACLE };
      const bump = mustEmit(
        run,
        "bump",
        tick === 1 && { what: what as "rim", y: to.y, normalY: 0, ...cause },
      );
      if (!bump) continue;
      const [x, z, normalX, normalZ] =
        what === "cliff" ? [from.x, 3, 0, -1] : [3 + bodyRadius, from.z, -1, 0];
      const closing = -to.speed * (normalX * sin(to.heading) + normalZ * cos(to.heading));
      for (const [field, expected] of Object.entries({ x, z, normalX, normalZ }))
        mustBeNear(tick, `the bump's ${field}`, Reflect.get(bump, field), expected, 0.03);
      mustBeNear(tick, "the bump's speed", bump.speed, closing, 0.02 * to.speed);
    }
  });
}

/** A hop whose top is at z = 10, and whose last tick is well past that. */
function hopAcross({ stats: { hopSpeed, gravity }, ticksIn }: RoverRig): {
  apex: number;
  start: object;
  inputs: HeldInput[];
} {
  return {
    apex: (hopSpeed * hopSpeed) / (2 * gravity),
    start: { z: 10 - 200, speed: (200 * gravity) / hopSpeed, fuel: AMPLE_FUEL },
    inputs: [HOP, { ticks: ticksIn((1.2 * hopSpeed) / gravity) }],
  };
}

function heightLaw(rig: RoverRig): Law {
  const { apex, start, inputs } = hopAcross(rig);
  const hurdles = eitherSide.map((share) => ({
    scenario: rig.scenario({ course: { mode: "rover" }, start }, inputs),
    height: share * apex,
  }));

  const law = defineLaw(
    "a hop clears a solid that is lower than it, and no other",
    hurdles,
    (trial) => {
      const obstacles = createLooseObstacles({ kind: "boulder", z: 10, radius: 1, height: trial.height });
      const steps = [...rig.steps(trial, rig.create(trial.scenario, { obstacles }))];
      mustBe(
        steps.length,
        "whether it is past the boulder",
        steps[steps.length - 1].to.z > 10,
        trial.height < apex,
      );
    },
    15,
  );
  return skipLaw(law, rig.stats.bodyRadius > 20 && "its hull is as long as its hop");
}

function hangingCanLaw(rig: RoverRig): Law {
  const { pickupRadius } = rig.stats;
  const passes = fc
    .tuple(eitherSide, numberBetween(-3.14, 3.14), numberBetween(-0.5, 0.5))
    .map(([share, angle, grade]) => {
      // The can is off to one side of a straight climb, or above or below it.
      const [aside, above] = [sin(angle), cos(angle)].map((part) => part * share * pickupRadius);
      const slope = grade * Math.min(1, rig.stats.cliffGrade);
      const cans = [[aside, 0, above * hypot(1, slope)]];
      const start = { z: -3 * pickupRadius - 1, speed: (6 * pickupRadius + 2) / (3 * rig.dt) };
      return {
        scenario: rig.scenario({ course: { mode: "rover", cans }, start }, [{ ticks: 4 }]),
        ground: { grade: slope },
        share,
      };
    });

  const law = defineLaw("a hanging can is taken within a sphere of pickupRadius", passes, (trial) => {
    const steps = [...rig.steps(trial)];
    mustBe(4, "the number of cans taken", steps[3].to.cans, trial.share < 1 ? 1 : 0);
  });
  return skipLaw(law, pickupRadius === 0 && "it takes no cans");
}

function padLaw(rig: RoverRig): Law {
  const { gravity } = rig.stats;
  const pads = fc
    .tuple(fc.constantFrom(0, 10, 50), fc.constantFrom(0, 4), fc.boolean())
    .map(([speed, lift, hop]) => ({
      ...rig.open({ x: 3, z: 7, speed: 20 }, [{ ticks: 1, hop }, { ticks: 2 }]),
      speed,
      lift,
    }));

  return defineLaw(
    "a pad raises its speed and throws it up, once, and not in the air",
    pads,
    (trial) => {
      const { speed, lift } = trial;
      const obstacles = createLooseObstacles({ kind: "pad", x: 4, z: 9, radius: 5, speed, lift });
      const [plain] = rig.steps(trial);
      for (const { run, tick, to } of rig.steps(trial, rig.create(trial.scenario, { obstacles }))) {
        const acts = tick === 1 && !plain.to.airborne;
        mustEmit(run, "pad", acts && { other: FIRST_OBSTACLE, x: 4, z: 9 });
        if (tick > 1) continue;
        mustBeNear(tick, "the speed", to.speed, Math.max(plain.to.speed, acts ? speed : 0));
        mustBeNear(tick, "the speed upward", to.vy, acts && lift > 0 ? lift - gravity * rig.dt : plain.to.vy);
      }
    },
    30,
  );
}

function looseCraterLaw(rig: RoverRig): Law {
  const { craterStallSeconds, accel, topSpeed, reverseSpeed } = rig.stats;
  const wait = { ticks: rig.ticksIn(craterStallSeconds) };
  const drive = (throttle: number, seconds: number): HeldInput => ({ ticks: rig.ticksIn(seconds), throttle });
  const visits = numberBetween(1, 30).map((speed) =>
    rig.open({ speed }, [wait, drive(1, 0.2), drive(-1, 0.8), drive(1, 2)]),
  );

  const law = defineLaw(
    "a crater that is an entity holds it each time that it enters",
    visits,
    (trial) => {
      const obstacles = createLooseObstacles({ kind: "crater", z: 50.001, radius: 50 });
      let [isInside, stalls] = [false, 0];
      for (const { run, tick, to } of rig.steps(trial, rig.create(trial.scenario, { obstacles }))) {
        const enters: boolean = !isInside && to.z > 0.000999;
        mustBe(tick, "the number of stalls", countOf(run, "stall"), enters ? 1 : 0);
        isInside = to.z > 0.000999;
        if (enters && ++stalls === 2) return;
      }
      assume(false, "it never drove back into the crater");
    },
    3,
  );
  return skipLaw(
    law,
    (craterStallSeconds > 30 || accel * topSpeed * reverseSpeed === 0) &&
      "it cannot drive in and out in time",
  );
}
