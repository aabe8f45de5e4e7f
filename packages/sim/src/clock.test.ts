import { expect, test } from "vitest";
import { createClock, createRandom, createSimulation, randomBetween, ticksDue } from "./index.ts";

test.each([30, 59.94, 144, 240])("jittery frames at %d a second run 120 ticks a second", (rate) => {
  const clock = createClock();
  const random = createRandom(1);
  let seconds = 0;
  let ticks = 0;
  while (seconds < 60) {
    const frame = randomBetween(random, 0.5, 1.5) / rate;
    seconds += frame;
    ticks += ticksDue(clock, frame);
    expect(ticks + clock.blend).toBeCloseTo(seconds * 120, 6);
    expect(clock.blend).toBeLessThan(1);
  }
});

test("a long frame is capped, and the rest is never made up", () => {
  const clock = createClock();
  expect(ticksDue(clock, 300)).toBe(30);
  expect(ticksDue(clock, 1 / 60)).toBe(2);
});

test("a timestamp that goes backward runs nothing", () => {
  expect(ticksDue(createClock(), -1)).toBe(0);
});

test.each([Number.NaN, Infinity])(
  "a frame of %d seconds is refused, and does not stop the clock",
  (seconds) => {
    const clock = createClock();
    expect(() => ticksDue(clock, seconds)).toThrow(/finite/);
    expect(ticksDue(clock, 1 / 60)).toBe(2);
  },
);

test.each([1, 30, 60, 144])("a simulation's clock runs at its %d ticks a second", (rate) => {
  const clock = createClock(createSimulation({ dt: 1 / rate }));
  let ticks = 0;
  for (let frame = 0; frame < 1000; frame++) ticks += ticksDue(clock, 0.01);
  expect(ticks + clock.blend).toBeCloseTo(10 * rate, 6);
  expect(ticksDue(clock, 300)).toBe(Math.ceil(rate / 4));
});

test.each([60, { rate: 60 }, { dt: 0 }, { dt: 60 }, { dt: 1000 / 120 }])(
  "%o is refused as a clock's tick",
  (given) => {
    expect(() => createClock(given)).toThrow("{ dt: 1 / 60 }");
  },
);

const runFrames = (lengthOf, dt = 1 / 60) => {
  const clock = createClock({ dt });
  for (let frame = 0; frame < 100; frame++) ticksDue(clock, lengthOf(frame));
};

test.each([
  ["milliseconds", () => 1000 / 60],
  ["a timestamp in milliseconds", (frame) => 900 + 16 * frame],
  ["a timestamp in seconds", (frame) => 9 + frame / 60],
])("%s in frame after frame is refused", (_, lengthOf) => {
  expect(() => runFrames(lengthOf)).toThrow("/ 1000");
});

test.each([
  ["a hidden tab's timer", () => 1],
  ["a timer that is held to once a minute", (frame) => 60 + (frame % 3) / 100],
  ["a game that is often suspended", (frame) => (frame % 10 === 0 ? 0.02 : 20)],
  ["a game of slow ticks", () => 5, 5],
])("the long frames of %s are taken", (_, lengthOf, dt = 1 / 60) => {
  expect(() => runFrames(lengthOf, dt)).not.toThrow();
});
