import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";

const course = {
  mode: "rover",
  length: 150,
  halfWidth: 30,
  cans: [[0, 40]],
  craters: [[5, 120, 8]],
  boulders: [[-3, 20, 2.5]],
  checkpoints: [100],
};

test("run prints the rover's events, and ends with its ledger", async () => {
  const inputs = [
    { ticks: 1, hop: true },
    { ticks: 3000, throttle: 1 },
  ];
  const file = tempFile({ course, stats: { hopCost: 10 }, start: { speed: 15, fuel: 30 }, inputs });
  const { code, stderr, lines } = await hangtime("run", file);
  expect([code, stderr]).toEqual([0, ""]);
  expect(lines()).toMatchObject([
    { tick: 1, event: "hop", x: 0, z: 0 },
    { event: "can", id: 0, x: 0, z: 40 },
    { event: "land", x: 0, z: expect.closeTo(45, 0), crater: false },
    { event: "checkpoint", index: 0 },
    { event: "stall", seconds: 2.5 },
    { event: "finish" },
    {
      event: "end",
      finished: true,
      ledger: { fuel: 45, spent: 10, gained: 25, hops: 1, cans: 1, stalls: 1 },
    },
  ]);
});

test("a rover's pose has a heading", async () => {
  const file = tempFile({ course, start: { x: 2, heading: 0.5 }, inputs: [{ ticks: 1 }] });
  const [pose] = (await hangtime("run", file, "--trace")).lines();
  expect(pose).toEqual({ tick: 1, event: "pose", x: 2, y: 0, z: 0, speed: 0, airborne: false, heading: 0.5 });
});

test("an autopilot that is walled in gives up", async () => {
  const walled = { mode: "rover", length: 300, halfWidth: 10, boulders: [[0, 120, 100]] };
  const { lines } = await hangtime("run", tempFile({ course: walled, inputs: "autopilot" }), "--quiet");
  expect(lines()).toMatchObject([{ event: "end", finished: false }]);
});

test.each([
  [{ course: { ...course, craters: [[0, 9]] } }, "course.craters[0]: expected [x, z, radius]"],
  [{ course: { ...course, boulders: [[0, 9, -1]] } }, "course.boulders[0][2]: a radius of -1 is not above 0"],
  [{ course: { ...course, halfWidth: 0 } }, "course.halfWidth: 0 is not above 0"],
  [{ course: { ...course, checkpoints: [90, 80] } }, "course.checkpoints[1]: 80 is not past the checkpoint"],
  [{ course, stats: { hopcost: 1 } }, "stats.hopcost: unknown field"],
  [{ course, start: { fuel: -1 } }, "start.fuel: -1 is outside 0 to"],
])("a bad rover scenario is refused by field: %#", async (scenario, message) => {
  const { code, stderr } = await hangtime("run", tempFile({ ...scenario, inputs: [] }));
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
