import { createRandom, randomBetween } from "hangtime/sim";
import { HOVER_BIKE_NAMES } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { AXES } from "../core/command.ts";
import { advance, hover, hoverAutopilot, isFinished, placeInRace, toCommand, toInput } from "../index.ts";

const CIRCUITS = hover.courses.filter(({ course }) => course.tune === undefined);
const PLAIN = { aims: false, tucks: false, drifts: false };

function finish(setup, style, through = (autopilot) => autopilot) {
  const run = hover.create(setup);
  const driver = through(hoverAutopilot(run, style), run);
  while (!isFinished(run) && run.tick < 40_000) advance(run, driver());
  expect(isFinished(run)).toBe(true);
  return run;
}

/** Keys only, changed at most eight times a second, and `late` ticks behind what the rider sees. */
const onKeys = (late) => (autopilot, run) => {
  const wishes = [];
  let held = 0;
  return () => {
    wishes.push(autopilot());
    if (run.tick % 15 === 0) {
      const wish = toInput(wishes[Math.max(0, run.tick - late)]);
      held = toCommand({
        ...wish,
        ...Object.fromEntries(AXES.map((axis) => [axis, Math.round(wish[axis] ?? 0)])),
      });
    }
    return held;
  };
};

const fieldTicks = (course, style) =>
  HOVER_BIKE_NAMES.reduce((sum, bike) => sum + finish({ course, bike }, style).tick, 0);

test("each bike finishes each circuit, and none is fastest on all four", () => {
  const winners = CIRCUITS.map(({ course }) => {
    const times = HOVER_BIKE_NAMES.map((bike) => finish({ course, bike }).tick);
    return times.indexOf(Math.min(...times));
  });
  expect(new Set(winners).size).toBeGreaterThan(1);
});

test.each(CIRCUITS)("on $id aiming landings pays, and at least as well as drifting", ({ course }) => {
  const [plain, aiming, drifting] = [{}, { aims: true }, { drifts: true }].map((skill) =>
    fieldTicks(course, { ...PLAIN, ...skill }),
  );
  expect(aiming).toBeLessThan(Math.min(plain, drifting));
});

test.each(CIRCUITS)("the autopilot finishes $id on keys", ({ course }) => {
  expect(finish({ course }, {}, onKeys(0)).tick).toBeLessThan(1.2 * finish({ course }).tick);
});

test("a late rider on keys, with no tricks, is among the rivals on the first circuit", () => {
  const run = finish({ course: CIRCUITS[0].course, rivals: true }, PLAIN, onKeys(24));
  expect(placeInRace(run, run.player)).toBeLessThanOrEqual(3);
});

test("the autopilot finishes gates scattered at random, facing any way, among rocks", () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = createRandom(seed);
    const spot = () => randomBetween(random, -150, 150);
    const gates = Array.from({ length: 1 + (seed % 5) }, () => ({
      x: spot(),
      z: spot(),
      heading: spot(),
      width: 12,
    }));
    const rocks = Array.from({ length: 20 }, () => [spot(), spot(), 4]).filter(([x, z]) =>
      gates.every((gate) => Math.hypot(gate.x - x, gate.z - z) > 16),
    );
    const { waves } = CIRCUITS[seed % 4].course;
    finish({
      course: { mode: "hover", laps: 2, waves, gates, rocks },
      bike: HOVER_BIKE_NAMES[(seed >> 1) % 5],
    });
  }
});
