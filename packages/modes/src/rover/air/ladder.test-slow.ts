// `npm run test:courses`, which prints the figures in docs/rover.md.
import { describe, expect, test } from "vitest";
import { generatedCourse, rover } from "../../index.ts";
import { climbLadder } from "../../solver/ladder.test-helper.ts";
import { testLadder } from "../../solver/ladder-tests.test-helper.ts";
import { DULL, rungs } from "./ladder.test-helper.ts";

const TRIES = Number(process.env.TRIES ?? 8);
const SEEDS = Math.min(Number(process.env.SEEDS ?? 8), 100);
/** No seed from here on, of a route or of a driver, had any part in the tuning. */
const FRESH = 70_000;

const builtIn = rover.courses.filter(({ course }) => course.tune === "air");
const fresh = Array.from({ length: SEEDS }, (_, i) => generatedCourse(rover, FRESH + i, "air"));

describe.each([
  ["the built-in routes", builtIn, {}],
  ["fresh seeds, with a bolder top rung", fresh, { spare: 0.33, thrift: 0.55 }],
])("on %s", (title, routes, change) => {
  const ladders = testLadder(title, () =>
    routes.map(({ id, course }, i) => ({
      id,
      ...climbLadder(rover, course, {
        rungs: rungs(change),
        dull: DULL,
        tries: TRIES,
        firstSeed: FRESH + TRIES * i,
      }),
    })),
  );

  test("the solver finishes within 65 s, is in the air for 35% of it, and has a flight of 4 s", () => {
    const astray = ladders().filter(
      ({ solver: { ticks, airShare, longestFlight } }) =>
        ticks > 65 * 120 || airShare < 0.35 || longestFlight < 4,
    );
    expect(astray.map(({ id, solver }) => [id, solver])).toEqual([]);
  });
});
