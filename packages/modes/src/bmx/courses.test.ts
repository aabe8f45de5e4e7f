import { describe, expect, test } from "vitest";
import { advance, bmx, bmxAutopilot, generatedCourse, isFinished, toCommand } from "../index.ts";

const PEDAL = toCommand({ throttle: 1 });
const CRAWL = 100;

const flipping = (run) => bmxAutopilot(run);
const levelling = (run) => bmxAutopilot(run, 0);
const courseOf = (id) => bmx.courses.find((entry) => entry.id === id).course;

/** The time, each flight, and the longest spell of crawling, in seconds. */
function ride(course, pilot, x = 0) {
  const run = bmx.create({ course, start: { x } });
  const autopilot = pilot(run);
  const { Airborne, Bmx } = run.stores;
  const flights = [];
  let [crawling, longestCrawl] = [0, 0];
  while (!isFinished(run) && run.tick < 20_000) {
    advance(run, autopilot());
    for (const event of run.events)
      if (event.type === "land" || event.type === "crash")
        flights.push({ ...event, air: Airborne.seconds[run.player], slope: run.ground.angleAt(event.x) });
    crawling = Bmx.speed[run.player] < CRAWL && Bmx.downFor[run.player] === 0 ? crawling + 1 / 120 : 0;
    longestCrawl = Math.max(longestCrawl, crawling);
  }
  expect(isFinished(run)).toBe(true);
  return { seconds: run.tick / 120, flights, longestCrawl, ...bmx.summary(run) };
}

test("the twelve classic courses are one set, with four at each time of day", () => {
  expect(
    bmx.courses.filter(({ course }) => !course.tune).map(({ set, course }) => [set, course.light]),
  ).toEqual(["dusk", "dawn", "night"].flatMap((light) => Array(4).fill(["Classic", light])));
});

test.each(bmx.courses)("$id takes 25 to 60 s, with flips or without, and no crash", ({ course }) => {
  const [fast, plain] = [ride(course, flipping), ride(course, levelling)];
  expect(fast.seconds).toBeGreaterThan(25);
  expect(plain.seconds).toBeLessThan(60);
  expect(plain.crashes).toBe(0);
});

test.each(bmx.courses.slice(0, 4))("no crash on $id leaves a rider crawling for a second", ({ course }) => {
  const rides = [0, ...course.checkpoints].map((x) => ride(course, () => () => PEDAL, x));
  expect(rides[0].crashes).toBeGreaterThan(2);
  expect(Math.max(...rides.map(({ longestCrawl }) => longestCrawl))).toBeLessThan(1);
});

describe("a course does what its blurb says", () => {
  test("Waltz Time goes hop, hop, flip", () => {
    const turns = ride(courseOf("waltz-time"), flipping).flights.map((flight) => flight.turns);
    expect(turns.join("")).toBe("001".repeat(4));
  });

  test("every landing of Uphill Battle climbs", () => {
    for (const pilot of [flipping, levelling])
      expect(
        Math.min(...ride(courseOf("uphill-battle"), pilot).flights.map(({ slope }) => slope)),
      ).toBeGreaterThan(0.1);
  });

  test("only a rider who flips clears the shelves of The High Road", () => {
    const shelved = (pilot) =>
      ride(courseOf("the-high-road"), pilot).flights.filter(({ slope }) => slope > -0.2);
    expect([shelved(flipping).length, shelved(levelling).length]).toEqual([0, 4]);
  });

  test("Moonshot ends in a triple", () => {
    expect(ride(courseOf("moonshot"), flipping).flights.at(-1).turns).toBe(3);
  });
});

test("a generated course opens gently, never lands a rider on a climb, and ends in its biggest air", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { course } = generatedCourse(bmx, seed);
    const { flights, crashes } = ride(course, levelling);
    const most = (from, to) =>
      Math.max(...flights.filter(({ x }) => x > from && x < to).map(({ air }) => air));
    const [first, last] = [course.checkpoints[0], course.checkpoints.at(-1)];
    expect(crashes).toBe(0);
    expect(Math.max(...flights.map(({ slope }) => slope))).toBeLessThan(0.01);
    expect(most(0, first)).toBeLessThan(most(first, last));
    expect(most(first, last)).toBeLessThan(most(last, Infinity));
  }
});
