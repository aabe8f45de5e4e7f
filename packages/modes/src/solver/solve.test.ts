import { describe, expect, test } from "vitest";
import { bmx, MODES, medalFor, medalTicks, rover, solve, toCommand } from "../index.ts";
import { ideasFor } from "./ideas.ts";
import { expectProof, limitedAutopilot } from "./proof.test-helper.ts";
import { search } from "./search.ts";

describe.each(MODES)("$id", (mode) => {
  test("the solver's run verifies, never crashes, could be a person's, and beats the limited autopilot", () => {
    const setup = { course: mode.courses[2].course };
    const { result } = expectProof(mode, setup, { budget: mode.search.budget / 4 });
    expect(result.ticks).toBeLessThan(limitedAutopilot(mode, setup).ticks);
  });
});

test("the answer is the same each time, and progress rises to the end", () => {
  const shares = [];
  const options = { budget: 100_000, onProgress: (share) => shares.push(share) };
  const [first, second] = [1, 2].map(
    () => solve({ mode: bmx, setup: { course: bmx.courses[0].course } }, options).replay.result,
  );
  expect(first).toEqual(second);
  expect([Math.min(...shares) < 0.01, Math.max(...shares) > 0.95]).toEqual([true, true]);
});

test("it finds a way where the autopilot crashes", () => {
  // At speed, the lip throws a rider at the wall too soon to turn and meet it.
  const setup = {
    course: {
      mode: "bmx",
      ground: [
        [0, 0],
        [1500, 0, 5],
        [1530, -30, 2],
        [1545, -30, 2],
        [1560, 40, 30],
        [2500, 40],
      ],
      finish: 2300,
    },
  };
  expect(limitedAutopilot(bmx, setup).crashes).toBeGreaterThan(0);
  expectProof(bmx, setup, { budget: 0 });
});

test("it says where every line crashes", () => {
  // A bike that cannot spin leaves this ramp nose high at any speed, and comes down on the level.
  const course = {
    mode: "bmx",
    ground: [
      [0, 0],
      [600, 0],
      [700, 100, 0],
      [701, -300, 0],
      [2000, -300],
    ],
    finish: 1900,
  };
  const { stuck } = solve({ mode: bmx, setup: { course, stats: { topSpin: 0 } } });
  expect(stuck).toMatchObject({ cause: "every line crashes", y: -300 });
});

test("a driver that wanders off from a dead end is reported at the furthest that it got", () => {
  const run = rover.create({ course: { mode: "rover", length: 400 } });
  const autopilot = () => toCommand({ throttle: run.tick < 600 ? 1 : -1 });
  const effort = { stride: 60, tries: 0, horizon: 120, deadline: Infinity, rescue: -1 };
  const { stuck } = search({ mode: rover, run, autopilot, ideas: [], judge: () => 0 }, effort, () => {});
  expect(rover.pose(run).z).toBeLessThan(0);
  expect(stuck.z).toBeCloseTo(64, 0);
});

test("a search for a faster line ends at its deadline, where trials no longer spend its budget", () => {
  const run = bmx.create({ course: bmx.courses[0].course });
  const effort = { stride: 60, tries: 1, horizon: 120, deadline: 600, rescue: 1000 };
  const [autopilot, ideas, judge] = [
    bmx.autopilot(run),
    ideasFor(bmx.search.moves),
    bmx.search.guide(run).judge,
  ];
  expect(search({ mode: bmx, run, autopilot, ideas, judge }, effort, () => {})).toHaveProperty("stuck");
  expect(run.tick).toBe(600);
});

test("a medal is earned at its time, and not a tick later", () => {
  const limits = medalTicks(bmx, 3600);
  expect(
    [limits.gold, limits.gold + 1, limits.silver + 1, limits.bronze + 1].map((ticks) =>
      medalFor(limits, ticks),
    ),
  ).toEqual(["gold", "silver", "bronze", undefined]);
});
