import { generatedCourse, MODES, readCourse } from "hangtime/modes";
import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";

test.each(MODES)("generate $id prints the course that its id names", async (mode) => {
  const { code, stderr, lines } = await hangtime("generate", mode.id, "--seed", "4294967295");
  const { id, course } = generatedCourse(mode, 4_294_967_295);
  expect([code, stderr, lines()]).toEqual([0, "", [{ format: 1, ...course }]]);

  const inputs = [{ ticks: 200, throttle: 1 }];
  const printed = await hangtime("run", tempFile({ course: lines()[0], inputs }));
  expect(printed.code).toBe(0);
  expect((await hangtime("run", tempFile({ course: id, inputs }))).stdout).toBe(printed.stdout);
});

test.each([
  [["boat", "--seed", "1"], "bmx, rover"],
  [["bmx"], "--seed"],
  ...["-1", "1.5", "1e3", "", "4294967296"].map((seed) => [["bmx", "--seed", seed], "from 0 to 4294967295"]),
])("generate %j is bad input", async (args, message) => {
  const { code, stdout, stderr } = await hangtime("generate", ...args);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("--tune air and --endless print the courses of those ids", async () => {
  for (const [id, ...flags] of [
    ["bmx-air-7", "--tune", "air"],
    ["bmx-endless-7", "--endless"],
  ]) {
    const { lines } = await hangtime("generate", "bmx", "--seed", "7", ...flags);
    expect(lines()).toEqual([{ format: 1, ...readCourse(id).course }]);
  }
});

test.each([
  [["rover", "--tune", "low"], "--tune: rover's tunes are classic, air"],
  [["bmx", "--tune", "endless"], "--tune: bmx's tunes are classic, air"],
  [["hover", "--endless"], "--endless: hover has no endless course"],
])("generate %j is refused", async (args, message) => {
  const { code, stderr } = await hangtime("generate", ...args, "--seed", "7");
  expect([code, stderr]).toEqual([2, `hangtime: ${message}\n`]);
});
