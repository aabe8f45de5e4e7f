import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";

test("check prints rising medal times for an id, and its link and its replay verify", async () => {
  const replay = tempFile("");
  const { code, lines } = await hangtime("check", "the-quarry", "--record", replay);
  const [{ finished, seconds, medals, link }] = lines();
  const times = [seconds, medals.gold, medals.silver, medals.bronze];
  expect([code, finished, new Set(times).size, times]).toEqual([0, true, 4, times.toSorted((a, b) => a - b)]);
  expect((await hangtime("verify", link, replay)).code).toBe(0);
});

test("a course that cannot be finished is exit 1, with the place", async () => {
  const walled = { mode: "rover", length: 900, halfWidth: 10, boulders: [[0, 300, 100]] };
  const { code, lines, stderr } = await hangtime("check", tempFile(walled));
  const [{ finished, stuck }] = lines();
  expect([code, finished, stderr]).toEqual([1, false, expect.stringContaining(`z = ${stuck.z.toFixed(1)}`)]);
  expect(Math.abs(stuck.z - 200)).toBeLessThan(50);
});

test("a free ride, a bad course, a missing file and an unknown id are exit 2", async () => {
  const ground = [
    [0, 0],
    [9, 0],
  ];
  const cases = [
    [tempFile({ mode: "bmx", ground }), "finish: missing"],
    [tempFile({ mode: "bmx", ground, finsh: 5 }), "finsh: unknown field"],
    [tempFile({ course: "first-air", inputs: [] }), "this is a scenario or a replay"],
    ["absent.json", "no such file"],
    ["nowhere", "not a built-in course"],
  ];
  for (const [source, message] of cases) {
    expect(await hangtime("check", source)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
});
