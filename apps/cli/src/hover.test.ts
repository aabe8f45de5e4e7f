import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";

const course = {
  mode: "hover",
  laps: 3,
  waves: [{ length: 50, amplitude: 0.6, speed: 8.6, direction: 0.2 }],
  gates: [{ x: 0, z: 60, heading: 0, width: 14 }],
};

test("run races three laps against rivals, and prints only the player's events", async () => {
  const { code, lines } = await hangtime("run", tempFile({ course, rivals: true, inputs: "autopilot" }));
  expect(code).toBe(0);
  expect(lines().filter(({ event }) => event === "lap")).toMatchObject([{ lap: 1 }, { lap: 2 }, { lap: 3 }]);
  expect(lines().at(-1)).toMatchObject({ event: "end", finished: true, laps: 3, place: expect.any(Number) });
});

test("a scenario chooses the bike, its stats and its start", async () => {
  const start = { x: 100, z: 0, heading: Math.PI / 2, speed: 400, height: 1.3 };
  const scenario = {
    course: { mode: "hover", waves: [] },
    bike: "scout",
    stats: { drag: 0 },
    start,
    inputs: [{ ticks: 1200 }],
  };
  const poses = (await hangtime("run", "--trace", tempFile(scenario))).lines();
  expect(poses[0]).toMatchObject({
    tick: 1,
    event: "pose",
    y: expect.closeTo(1.3, 2),
    airborne: false,
    heading: Math.PI / 2,
  });
  expect(poses.at(-1)).toMatchObject({
    x: expect.closeTo(4100, 6),
    y: expect.closeTo(0.9, 9),
    speed: expect.closeTo(400, 6),
    finished: false,
  });
});

test.each([
  [{ bike: "tank" }, /bike: expected .*racer/],
  [{ stats: { hoverSprung: 3 } }, /stats.hoverSprung: unknown field/],
  [{ stats: { hoverDamp: -1 } }, /stats.hoverDamp: -1 is outside 0 to 1000/],
  [
    { course: { ...course, waves: [{ ...course.waves[0], length: 0 }] } },
    /course.waves\[0\].length: 0 is outside/,
  ],
  [
    { course: { ...course, rocks: [[0, 0, 99]] } },
    /course.rocks\[0\]\[2\]: a radius is above 0 and at most 30/,
  ],
])("%j is refused by name", async (change, message) => {
  const { code, stderr } = await hangtime("run", tempFile({ course, inputs: [], ...change }));
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
