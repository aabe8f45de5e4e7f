// `npm run test:courses`. It prints the figures in docs/hover.md.
import { HOVER_BIKE_NAMES } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { generatedCourse, HOVER_RIDERS, hover } from "../../index.ts";
import { aimsLate, BLIND_TAPS, rideExactly, sharesOfAim, styled } from "./aiming.test-helper.ts";
import { climbLadder } from "./ladder.test-helper.ts";

const TRIES = Number(process.env.TRIES ?? 6);
const SEEDS = Math.min(Number(process.env.SEEDS ?? 8), 100);
/** No seed from here on had any part in the tuning. The batch before it had a part only in gold's margin. */
const FRESH = 60_000;

const builtIn = hover.courses.filter(({ course }) => course.tune === "air");
const fresh = [FRESH, FRESH - 10_000].flatMap((first) =>
  Array.from({ length: SEEDS }, (_, i) => generatedCourse(hover, first + i, "air")),
);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const report = (what, values) => console.log(what, values.map((value) => value.toFixed(3)).join(" "));

describe.each([
  ["the built-in circuits", builtIn],
  ["fresh seeds", fresh],
])("on %s", (title, courses) => {
  let climbed: object[];
  const ladders = () => {
    climbed ??= courses.map(({ id, course }, i) => ({
      id,
      ...climbLadder(course, { tries: TRIES, firstSeed: FRESH + TRIES * i }),
    }));
    return climbed;
  };
  const triesOf = (rung) => ladders().flatMap(({ rungs }) => rungs[rung]);
  const share = (rung, medal) => mean(triesOf(rung).map((tried) => Number(tried.medal === medal)));

  test("the solver has two flights of 1.5 s in every lap", () => {
    expect(ladders().filter(({ solver }) => Math.min(...solver.longFlights) < 2)).toEqual([]);
  });

  test("each rung beats the one below by 5%", () => {
    const ratios = [
      ...Object.keys(HOVER_RIDERS).map((rung) => mean(triesOf(rung).map(({ ratio }) => ratio))),
      1,
    ];
    report(`${title}, rungs:`, ratios);
    expect(ratios.slice(1).filter((ratio, i) => ratio > 0.95 * ratios[i])).toEqual([]);
  });

  test("steering alone is safe, landing earns bronze, working the water silver, and gold is rare", () => {
    const shares = [
      share("steers", undefined),
      share("lands", "bronze"),
      share("works", "silver"),
      share("tricks", "gold"),
    ];
    report(`${title}, medals:`, shares);
    expect(triesOf("steers").filter(({ mishaps }) => mishaps > 0)).toEqual([]);
    expect(Math.min(...shares.slice(0, 3))).toBeGreaterThan(0.5);
    expect(shares[3]).toBeGreaterThanOrEqual(0.01);
    expect(shares[3]).toBeLessThanOrEqual(0.2);
  });

  test("no dull strategy earns silver or nears the solver, and none helps a perfect rider 2% past it", () => {
    const found = ladders().flatMap(({ id, dull }) =>
      Object.entries(dull).map(([kind, best]) => ({ id, kind, ...best })),
    );
    const exploits = ladders().map(({ exploit }) => exploit.ratio);
    report(`${title}, best dull strategy and exploit:`, [
      Math.min(...found.map(({ ratio }) => ratio)),
      Math.min(...exploits),
    ]);
    expect(
      found.filter(({ ratio, medal }) => ratio <= 1.05 || medal === "silver" || medal === "gold"),
    ).toEqual([]);
    expect(Math.min(...exploits)).toBeGreaterThan(0.98);
  });

  test("aiming 200 ms late keeps two thirds of perfect aim's gain, and the best blind tap gets under a third", () => {
    const [late, ...blind] = sharesOfAim(courses, [aimsLate, ...BLIND_TAPS]);
    report(`${title}, late and blind:`, [late, Math.max(...blind)]);
    expect(late).toBeGreaterThan(2 / 3);
    expect(Math.max(...blind)).toBeLessThan(1 / 3);
  });

  test("drifting saves 5% of the time, and tricks, aim, shortcuts and pumps each save some", () => {
    const timeOf = (style) => mean(courses.map(({ course }) => rideExactly({ course }, styled(style))));
    const all = timeOf({});
    const skills = ["drifts", "tricks", "aims", "shortcuts", "pumps", "surfs"];
    const savings = skills.map((skill) => 1 - all / timeOf({ [skill]: false }));
    report(`${title}, ${skills}:`, savings);
    expect(savings[0]).toBeGreaterThan(0.05);
    expect(Math.min(...savings.slice(0, -1))).toBeGreaterThan(0);
  });
});

// Which wave a bike meets turns on a tenth of a second, so each time is a mean over twelve ways of riding.
const WAYS = [-0.4, -0.1, 0.2].flatMap((lane) =>
  [
    [0.15, 0],
    [0.25, 0],
    [0.2, 0.1],
    [0.2, 0.2],
  ].map(([spare, sloppiness]) => ({ lane, spare, sloppiness, starts: lane < 0 })),
);

// Over a set it is lost in the luck of the waves, since most circuits have no following sea.
test("surfing saves 5% of the time on Temple Rollers", () => {
  const { course } = builtIn.find(({ id }) => id === "temple-rollers");
  const [surfing, not] = [true, false].map((surfs) =>
    mean(WAYS.map((way) => rideExactly({ course }, styled({ ...way, surfs })))),
  );
  report("surfing:", [1 - surfing / not]);
  expect(surfing).toBeLessThan(0.95 * not);
});

test("each bike is the fastest on some built-in circuit", () => {
  const winners = builtIn.map(({ course }) => {
    const times = HOVER_BIKE_NAMES.map((bike) =>
      mean(WAYS.map((way) => rideExactly({ course, bike }, styled(way)))),
    );
    return HOVER_BIKE_NAMES[times.indexOf(Math.min(...times))];
  });
  expect(new Set(winners)).toEqual(new Set(HOVER_BIKE_NAMES));
});
