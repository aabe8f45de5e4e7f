import { describe, expect, test } from "vitest";
import {
  advance,
  bmx,
  bmxAutopilot,
  isFinished,
  LIMITS,
  play,
  playTick,
  readScenario,
  toCommand,
} from "../index.ts";

const FLAT = {
  mode: "bmx",
  ground: [
    [0, 0],
    [3000, 0],
  ],
};

function ride(scenario) {
  const events = [];
  const run = play(readScenario(scenario), (each) => events.push(...each.events));
  return { run, events, ...bmx.pose(run), ...bmx.summary(run) };
}

function rideLevel(course) {
  const run = bmx.create({ course });
  const autopilot = bmxAutopilot(run, 0);
  while (playTick(run, [autopilot]));
  return { run, ...bmx.summary(run) };
}

describe.each(bmx.courses)("$id", ({ course }) => {
  test("the autopilot finishes with no crash, from the start and from every checkpoint", () => {
    for (const x of [0, ...course.checkpoints]) {
      const { run, crashes } = ride({ course, start: { x }, inputs: "autopilot" });
      expect({ x, finished: isFinished(run), crashes }).toEqual({ x, finished: true, crashes: 0 });
    }
  });

  test("a rider who stops anywhere can still finish", () => {
    for (const [x] of course.ground.slice(0, -1)) {
      expect(isFinished(ride({ course, start: { x }, inputs: "autopilot" }).run)).toBe(true);
    }
  });

  test("the faster line has flips in it", () => {
    expect(ride({ course, inputs: "autopilot" }).run.tick).toBeLessThan(rideLevel(course).run.tick);
  });
});

test("the autopilot rides away from a double flip", () => {
  const { events, score } = ride({ course: "big-sky", inputs: "autopilot" });
  const turns = events.filter(({ type }) => type === "land").map((event) => event.turns);
  expect(turns).toContain(2);
  expect(score).toBe(turns.reduce((sum, count) => sum + [0, 100, 400][count], 0));
});

test("on the reference course, pedal-only crashes and takes twice as long as levelling out", () => {
  const { course } = bmx.courses.find(({ id }) => id === "the-quarry");
  const pedalOnly = ride({ course, inputs: [{ ticks: 100_000, throttle: 1 }] });
  const level = rideLevel(course);
  expect([isFinished(pedalOnly.run), isFinished(level.run), level.crashes, level.turns]).toEqual([
    true,
    true,
    0,
    0,
  ]);
  expect(pedalOnly.crashes).toBeGreaterThanOrEqual(3);
  expect(pedalOnly.run.tick).toBeGreaterThanOrEqual(2 * level.run.tick);
});

test("the first course's small hop is safe with the pedal held", () => {
  const { events } = ride({ course: "first-air", inputs: [{ ticks: 1100, throttle: 1 }] });
  expect(events.map(({ type }) => type).slice(0, 2)).toEqual(["launch", "land"]);
});

test("one tick can pass several checkpoints and the finish, in order", () => {
  const course = { ...FLAT, checkpoints: [100, 200], finish: 300 };
  const { events, run } = ride({ course, start: { speed: 1e6 }, inputs: [{ ticks: 9 }] });
  expect(events.map(({ type, index }) => index ?? type)).toEqual([0, 1, "finish"]);
  expect(run.tick).toBe(1);
});

test("one press returns to the last checkpoint once, with the clock running", () => {
  const inputs = [
    { ticks: 400, throttle: 1 },
    { ticks: 60, checkpoint: true },
  ];
  const { events, x, run } = ride({ course: { ...FLAT, checkpoints: [100, 2500] }, inputs });
  expect(events.filter(({ type }) => type === "return")).toMatchObject([{ x: 100 }]);
  expect(x).toBeCloseTo(100 + (25 * 59) / 120);
  expect(run.tick).toBe(460);
});

test("a return gives back the points won since the checkpoint", () => {
  const run = bmx.create({ course: bmx.courses[0].course });
  const autopilot = bmx.autopilot(run);
  while (bmx.summary(run).score === 0) advance(run, autopilot());
  advance(run, toCommand({ checkpoint: true }));
  expect(bmx.summary(run).score).toBe(0);
});

test("a course with a finish stops a bike far behind its start, and a free ride goes to the limit", () => {
  const reversing = { stats: { minSpeed: 0, drag: 0 }, start: { speed: -1e6 }, inputs: [{ ticks: 13_000 }] };
  expect(ride({ course: { ...FLAT, finish: 900 }, ...reversing })).toMatchObject({ x: -1000, speed: 0 });
  expect(ride({ course: FLAT, ...reversing })).toMatchObject({ x: -LIMITS.coordinate, speed: 0 });
});

test("an autopilot that makes no progress gives up", () => {
  const { run } = ride({
    course: { ...FLAT, finish: 900 },
    stats: { pedal: 0, minSpeed: 0 },
    inputs: "autopilot",
  });
  expect([isFinished(run), run.tick]).toEqual([false, 3600]);
});
