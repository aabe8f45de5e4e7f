import fc from "fast-check";
import type { RoverRun } from "hangtime/modes";
import { cos, hypot, placeRover, sin } from "hangtime/vehicles";
import { numberBetween } from "../arbitraries.ts";
import { Breach, defineLaw, type Law, skipLaw } from "../law.ts";
import { mustBeNear } from "../measure.ts";
import { eachTick } from "../observe.ts";
import { headings } from "./arbitraries.ts";
import { HOP } from "./hop-laws.ts";
import { countOf, type RoverRig, read } from "./subject.ts";

const ROUNDING = 1e-5;

/** Where a rover goes when it arrives from above, and a boulder is in its place. They hold on flat ground. */
export function roomLaws(rig: RoverRig): Law[] {
  const { hopCost, hopSpeed, gravity, landingGain, bodyRadius } = rig.stats;
  const airTime = (2 * hopSpeed) / gravity;
  const rims = fc.constantFrom({}, { halfWidth: 60 });

  /** Up to three boulders, each of which covers the place (x, z). */
  const covers = fc
    .array(fc.tuple(numberBetween(0.5, 15), numberBetween(0, 1), numberBetween(-3.2, 3.2)), {
      minLength: 1,
      maxLength: 3,
    })
    .map(
      (boulders) => (x: number, z: number) =>
        boulders.map(([radius, share, way]) => [
          x + share * radius * sin(way),
          z + share * radius * cos(way),
          radius,
        ]),
    );

  const landings = fc.tuple(headings, rims, covers).map(([heading, rim, cover]) => {
    const course = { mode: "rover" as const, ...rim, boulders: cover(50 * sin(heading), 50 * cos(heading)) };
    const start = { heading, speed: 50 / airTime, fuel: hopCost };
    return { scenario: rig.scenario({ course, start }, [HOP, { ticks: rig.ticksIn(airTime) }]) };
  });

  const starts = fc.tuple(headings, rims, covers).map(([heading, rim, cover]) => ({
    scenario: rig.scenario(
      { course: { mode: "rover", ...rim, boulders: cover(0, 0) }, start: { heading } },
      [],
    ),
  }));

  const overlaps = fc
    .tuple(
      numberBetween(3, 15),
      fc.oneof(numberBetween(0.01, 0.1), numberBetween(0.1, 2)),
      numberBetween(0.2, 2.9),
      fc.constantFrom(1, -1),
    )
    .map(([radius, depth, angle, side]) => {
      const distance = radius + bodyRadius - depth;
      const boulders = [[side * distance * sin(angle), distance * cos(angle), radius]];
      return { scenario: rig.scenario({ course: { mode: "rover", boulders } }, []) };
    });

  // The boulder is wider than the route, and the hop comes down just past its middle.
  const blocked = fc.tuple(numberBetween(10, 20), numberBetween(0.1, 5)).map(([radius, past]) => {
    const course = {
      mode: "rover" as const,
      halfWidth: bodyRadius + 1,
      boulders: [[0, 50 + bodyRadius - past, radius]],
    };
    const start = { speed: (50 + bodyRadius) / airTime, fuel: hopCost };
    return { scenario: rig.scenario({ course, start }, [HOP, { ticks: rig.ticksIn(airTime) }]) };
  });

  return [
    skipLaw(
      defineLaw(
        "a landing with no room near goes back along the hop, and stops",
        blocked,
        (trial) => {
          const [[, atZ, radius]] = trial.scenario.course.boulders ?? [];
          const step = (trial.scenario.start?.speed ?? 0) * rig.dt;
          for (const { tick, to } of rig.steps(trial)) {
            if (to.airborne) continue;
            mustBeNear(tick, "z", to.z, atZ - radius - bodyRadius - step / 2, step / 2 + ROUNDING);
            return mustBeNear(tick, "the speed", to.speed, 0);
          }
        },
        10,
      ),
      landingGain > 5 && "its landingGain lets it go on",
    ),

    defineLaw(
      "a landing never gains ground",
      landings,
      (trial) => {
        const { heading = 0, speed = 0 } = trial.scenario.start ?? {};
        for (const { run, tick, from, to } of rig.steps(trial)) {
          if (countOf(run, "land") === 0) continue;
          const onward = (to.x - from.x) * sin(heading) + (to.z - from.z) * cos(heading) - speed * rig.dt;
          // A hop toward -z that is sent back along itself gives up ground that it had.
          const upRoute = to.z - Math.max(0, from.z + speed * rig.dt * cos(heading));
          const gain = Math.max(onward, upRoute);
          if (!(gain <= landingGain + ROUNDING)) throw new Breach(tick, `the landing gained ${gain} m.`);
          return;
        }
      },
      25,
    ),

    defineLaw(
      "a hull that overlaps one boulder takes the shortest way out that gains no more than landingGain",
      overlaps,
      ({ scenario }) => {
        const [[atX, atZ, radius]] = scenario.course.boulders ?? [];
        const run = rig.create(scenario);
        placeRover(run.site, run.player);
        showStart(run);
        const { x, z } = read(run);
        const [apart, distance] = [radius + bodyRadius, hypot(atX, atZ)];
        const outward = 1 - apart / distance;
        const aside = atX - Math.sign(atX) * Math.sqrt(apart * apart - atZ * atZ);
        const [toX, toZ] = atZ * outward <= landingGain ? [atX * outward, atZ * outward] : [aside, 0];
        mustBeNear(0, "the distance from the nearest room", hypot(x - toX, z - toZ), 0, 0.01);
      },
    ),

    defineLaw("a start in a boulder is moved clear, and never up the route", starts, ({ scenario }) => {
      const run = rig.create(scenario);
      showStart(run);
      const { x, z } = run.rules.ledger(run.player);
      if (!(z <= landingGain + ROUNDING)) throw new Breach(0, `the rover starts at z = ${z}.`);
      if (scenario.course.boulders?.some(([atX, atZ, radius]) => hypot(atX - x, atZ - z) < radius))
        throw new Breach(0, `the rover starts in a boulder, at (${x}, ${z}).`);
    }),
  ];
}

/** A run gets onto a failure's page by being stepped, even through no ticks. */
function showStart(run: RoverRun): void {
  eachTick(run, []).next();
}
