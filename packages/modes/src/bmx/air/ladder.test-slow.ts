// `npm run test:courses`. For the figures in docs/bmx.md, set TRIES=20 and SEEDS=10.
import { describe, expect, test } from "vitest";
import { bmx, bmxAutopilot, generatedCourse, playTick, STORM_LAG } from "../../index.ts";
import { climbLadder } from "./ladder.test-helper.ts";
import { RIDERS } from "./par.ts";

const TRIES = Number(process.env.TRIES ?? 10);
const SEEDS = Math.min(Number(process.env.SEEDS ?? 8), 100);
/** No seed from here on, of a course or of a rider, had any part in the tuning. */
const FRESH = 50_000;

const builtIn = bmx.courses.filter(({ course }) => course.tune === "air");
const fresh = Array.from({ length: SEEDS }, (_, i) => generatedCourse(bmx, FRESH + i, "air"));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe.each([
  ["the built-in courses", builtIn, {}],
  ["fresh seeds", fresh, {}],
  ["fresh seeds, with a bolder top rung", fresh, { spare: 0.33 }],
])("on %s", (title, courses, change) => {
  let climbed: object[];
  const ladders = () => {
    climbed ??= courses.map(({ id, course }, i) => ({
      id,
      ...climbLadder(course, { tries: TRIES, firstSeed: FRESH + TRIES * i, change }),
    }));
    return climbed;
  };
  const triesOf = (rung) => ladders().flatMap(({ rungs }) => rungs[rung]);
  const share = (rung, ...medals) => mean(triesOf(rung).map(({ medal }) => Number(medals.includes(medal))));
  // A rider who never finishes counts as taking three times as long as the solver.
  const ratioOf = (rung) => mean(triesOf(rung).map(({ ratio }) => Math.min(ratio, 3)));

  test("the solver takes 25 to 50 s, is in the air for 40% of it, and is never on the ground for over 5 s", () => {
    const astray = ladders().filter(
      ({ solver: { ticks, airShare, longestOnGround } }) =>
        ticks < 25 * 120 || ticks > 50 * 120 || airShare < 0.4 || longestOnGround > 5 * 120,
    );
    expect(astray.map(({ id, solver }) => [id, solver])).toEqual([]);
  });

  test("each rung beats the one below by 5%", () => {
    const ratios = [...["holds", "lands", "works", "tricks"].map(ratioOf), 1];
    const solvers = ladders().map(({ solver }) => solver);
    const range = (values) => `${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;
    console.log(`${title}: ${ratios.map((ratio) => ratio.toFixed(3)).join(", ")}`, {
      medals: ["lands", "works", "tricks"].map((rung) =>
        ["bronze", "silver", "gold"].map((medal) => share(rung, medal).toFixed(2)).join(" "),
      ),
      seconds: range(solvers.map(({ ticks }) => ticks / 120)),
      air: range(solvers.map(({ airShare }) => airShare)),
      ground: range(solvers.map(({ longestOnGround }) => longestOnGround / 120)),
      bestDull: Object.keys(climbed[0].dull).map(
        (kind) => `${kind} ${Math.min(...climbed.map(({ dull }) => dull[kind].ratio)).toFixed(2)}`,
      ),
    });
    expect(ratios.slice(1).filter((ratio, i) => ratio > 0.95 * ratios[i])).toEqual([]);
  });

  test("the throttle alone earns nothing, landing earns bronze, working the ground silver, and gold is rare", () => {
    expect(share("holds", undefined)).toBe(1);
    expect(share("lands", "bronze")).toBeGreaterThan(0.9);
    expect(share("works", "silver")).toBeGreaterThan(0.5);
    expect(share("tricks", "gold")).toBeGreaterThanOrEqual(0.01);
    expect(share("tricks", "gold")).toBeLessThanOrEqual(0.2);
  });

  test("no dull strategy earns silver, or comes within 5% of the solver", () => {
    const found = ladders().flatMap(({ id, dull }) =>
      Object.entries(dull).flatMap(([kind, { ratio, medal }]) =>
        ratio <= 1.05 || medal === "silver" || medal === "gold" ? [[id, kind, ratio]] : [],
      ),
    );
    expect(found).toEqual([]);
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
