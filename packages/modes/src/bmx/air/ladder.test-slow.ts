// `npm run test:courses`. For the figures in docs/bmx.md, set TRIES=20 and SEEDS=10.
import { describe, expect, test } from "vitest";
import { bmx, bmxAutopilot, generatedCourse, playTick, STORM_LAG } from "../../index.ts";
import { climbLadder } from "../../solver/ladder.test-helper.ts";
import { testLadder } from "../../solver/ladder-tests.test-helper.ts";
import { DULL, rungs } from "./ladder.test-helper.ts";
import { RIDERS } from "./par.ts";

const TRIES = Number(process.env.TRIES ?? 10);
const SEEDS = Math.min(Number(process.env.SEEDS ?? 8), 100);
/** No seed from here on, of a course or of a rider, had any part in the tuning. */
const FRESH = 50_000;

const builtIn = bmx.courses.filter(({ course }) => course.tune === "air");
const fresh = Array.from({ length: SEEDS }, (_, i) => generatedCourse(bmx, FRESH + i, "air"));

describe.each([
  ["the built-in courses", builtIn, {}],
  ["fresh seeds", fresh, {}],
  ["fresh seeds, with a bolder top rung", fresh, { spare: 0.33 }],
])("on %s", (title, courses, change) => {
  const ladders = testLadder(title, () =>
    courses.map(({ id, course }, i) => ({
      id,
      ...climbLadder(bmx, course, {
        rungs: rungs(change),
        dull: DULL,
        tries: TRIES,
        firstSeed: FRESH + TRIES * i,
      }),
    })),
  );

  test("the solver takes 25 to 50 s, is in the air for 40% of it, and is never on the ground for over 5 s", () => {
    const astray = ladders().filter(
      ({ solver: { ticks, airShare, longestOnGround } }) =>
        ticks < 25 * 120 || ticks > 50 * 120 || airShare < 0.4 || longestOnGround > 5 * 120,
    );
    expect(astray.map(({ id, solver }) => [id, solver])).toEqual([]);
  });
});

describe("endless courses", () => {
  const HOUR = 3600 * 120;
  const seeds = [FRESH + 100, FRESH + 101, FRESH + 102];

  function rideAnHour(seed, skills, afterTick) {
    const run = bmx.create({ course: generatedCourse(bmx, seed, "endless").course });
    const autopilot = bmxAutopilot(run, skills);
    while (run.tick < HOUR && playTick(run, [autopilot])) afterTick?.(run);
    return run;
  }

  test.each(seeds)("seed %i has no stretch in an hour that a rider who only lands cannot ride", (seed) => {
    const run = rideAnHour(seed, RIDERS.lands, ({ stores }) => stores.Tally.storm.fill(-STORM_LAG));
    expect([run.tick, bmx.summary(run).crashes]).toEqual([HOUR, 0]);
  });

  // It never brakes, so now and then it overshoots a landing into the next gap.
  test("the top rung's autopilot can stay ahead of the storm for an hour", () => {
    expect(seeds.some((seed) => rideAnHour(seed, RIDERS.tricks).tick === HOUR)).toBe(true);
  });
});
