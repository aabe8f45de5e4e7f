import { builtInCourses } from "hangtime/modes";
import { expect, test } from "vitest";
import { hangtime, tempFile } from "./invoke.test-helper.ts";

const course = {
  mode: "bmx",
  ground: [
    [0, 0],
    [500, 0],
    [700, 60, 20],
    [1100, -80],
    [2000, -80],
  ],
  checkpoints: [1200],
  finish: 1900,
};
const inputs = [{ ticks: 3, throttle: 1 }];

test("run prints a line for each event, then the end", async () => {
  const { code, stderr, lines } = await hangtime("run", tempFile({ course, inputs: "autopilot" }));
  expect([code, stderr]).toEqual([0, ""]);
  expect(lines()).toMatchObject([
    { event: "launch", x: 680, speed: expect.any(Number) },
    { event: "land", x: expect.any(Number), turns: 0 },
    { event: "checkpoint", index: 0 },
    { event: "finish" },
    {
      event: "end",
      y: -80,
      z: 0,
      angle: 0,
      airborne: false,
      finished: true,
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    },
  ]);
  expect(lines().at(-1).tick).toBe(lines().at(-2).tick);
});

test("--trace adds a pose each tick, and --quiet leaves only the same end line", async () => {
  const file = tempFile({ course: "first-air", inputs: "autopilot" });
  const trace = (await hangtime("run", file, "--trace")).lines();
  const ticks = trace.filter(({ event }) => event === "pose").map(({ tick }) => tick);
  expect(ticks).toEqual(Array.from({ length: trace.at(-1).tick }, (_, i) => i + 1));
  expect((await hangtime("run", file, "--quiet", "--trace")).lines()).toEqual([trace.at(-1)]);
});

test("stats and start are applied, and the run ends with its inputs", async () => {
  const scenario = {
    course,
    stats: { drag: 0, minSpeed: 0 },
    start: { x: 100, z: 0, speed: 120 },
    inputs: [{ ticks: 0 }, { ticks: 120 }],
  };
  const { lines } = await hangtime("run", tempFile(scenario));
  expect(lines()).toMatchObject([{ tick: 120, x: 220, speed: 120, finished: false }]);
});

test("a file saved by Notepad reads as a clean one", async () => {
  const clean = JSON.stringify({ course, inputs }, null, 2);
  const notepad = await hangtime("run", tempFile(`\uFEFF${clean.replaceAll("\n", "\r\n")}\r\n`));
  expect(notepad.code).toBe(0);
  expect(notepad.stdout).toBe((await hangtime("run", tempFile(clean))).stdout);
});

test("courses lists every built-in course", async () => {
  const { lines } = await hangtime("courses");
  expect(lines()[0]).toEqual({ id: "first-air", mode: "bmx", name: "First Air", tune: "classic" });
  expect(lines()).toHaveLength(builtInCourses().length);
});

const withCourse = (change) => ({ course: { ...course, ...change }, inputs });

test.each([
  ["not valid JSON", "{"],
  ["the file is empty", ""],
  ["not UTF-8 text", Buffer.from('{ "course": "café" }', "latin1")],
  ["not a Hangtime file", []],
  ["not a Hangtime file", {}],
  ["course: missing; this is a course", course],
  ["course: missing", { inputs }],
  ["cuorse: unknown field", { cuorse: course, inputs }],
  ["inputs: missing", { course }],
  ['course: "nowhere" is not a built-in course', { course: "nowhere", inputs }],
  ["course.mode: expected", withCourse({ mode: "sledge" })],
  ["course.format: this version reads format 1, not 2", withCourse({ format: 2 })],
  ['course.format: expected the number 1, but got "1"', withCourse({ format: "1" })],
  ["course.gruond: unknown field", { course: { mode: "bmx", gruond: [] }, inputs }],
  ["course.ground[1]: missing; give at least two", withCourse({ ground: [[0, 0]] })],
  [
    "course.ground[2]: x is 4, not past 5",
    withCourse({
      ground: [
        [0, 0],
        [5, 0],
        [4, 0],
      ],
    }),
  ],
  ["course.ground[1]: expected [x, y]", withCourse({ ground: [[0, 0], [5]] })],
  [
    'course.ground[1][1]: expected number, but got "3"',
    withCourse({
      ground: [
        [0, 0],
        [5, "3"],
      ],
    }),
  ],
  [
    "course.ground[1][0]: 200000000 is outside",
    withCourse({
      ground: [
        [0, 0],
        [2e8, 0],
      ],
    }),
  ],
  ["course.ground: 100001 items is past the limit", withCourse({ ground: new Array(100_001).fill([0, 0]) })],
  ["course.finish: -5 is not past the first point", withCourse({ finish: -5 })],
  ["course.checkpoints[1]: 100 is not past", withCourse({ checkpoints: [200, 100] })],
  ["stats.gravty: unknown field", { course, inputs, stats: { gravty: 1 } }],
  ["stats.constructor: unknown field", { course, inputs, stats: { constructor: 1 } }],
  ["stats.gravity: 0 is outside", { course, inputs, stats: { gravity: 0 } }],
  ["start.speed: 2000000 is outside", { course, inputs, start: { speed: 2e6 } }],
  ["start.fuel: unknown field", { course, inputs, start: { fuel: 1 } }],
  ["inputs: expected a list of held controls", { course, inputs: "auto" }],
  ["inputs[0].ticks: 1.5 is not a whole number", { course, inputs: [{ ticks: 1.5 }] }],
  ["inputs[0].throttle: 2 is outside -1 to 1", { course, inputs: [{ ticks: 1, throttle: 2 }] }],
  [
    "inputs: 4320001 ticks in all is past the limit",
    { course, inputs: [{ ticks: 4_320_000 }, { ticks: 1 }] },
  ],
  ["larger than the limit of 10 MB", " ".repeat(10_000_001)],
  ["\\u001b[2J\\u009b: unknown field", { course, inputs, "\u001b[2J\u009b": 1 }],
])("exit 2 and one line: %s", async (message, content) => {
  const file = tempFile(content);
  const { code, stdout, stderr } = await hangtime("run", file);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`${file}: ${message}`);
  expect(stderr.trimEnd()).not.toContain("\n");
});

test.each([
  [["run", "absent.json"], "absent.json"],
  [["run"], "scenario"],
  [["fly"], "fly"],
  [["courses", "--all"], "--all"],
])("exit 2 for %j", async (args, named) => {
  expect(await hangtime(...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(named),
  });
});

test("with several seats, each line names its seat, and each seat has an end line with its place", async () => {
  const course = { mode: "rover", length: 20 };
  const inputs = [{ ticks: 100 }, { ticks: 900, throttle: 1 }, { seat: 1, ticks: 900, throttle: 1 }];
  const lines = (await hangtime("run", tempFile({ course, seats: 2, inputs }))).lines();
  expect(lines.map(({ event, seat, place }) => [event, seat, place])).toEqual([
    ["finish", 1, undefined],
    ["finish", 0, undefined],
    ["end", 0, 2],
    ["end", 1, 1],
  ]);
  expect(lines[2].ticks - lines[3].ticks).toBe(100);
});

test.each([
  ["UTF-16, as Windows PowerShell redirects it", (text) => Buffer.from(`\uFEFF${text}\r\n`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("a scenario or a link in %s gives the same result", async (_, save) => {
  const text = JSON.stringify({ course: "first-air", inputs: [{ ticks: 300, throttle: 1 }] });
  const replay = tempFile("");
  const clean = await hangtime("run", tempFile(text), "--record", replay);
  const link = (await hangtime("link", replay)).stdout;
  for (const content of [text, link])
    expect((await hangtime("run", tempFile(save(content)))).stdout).toBe(clean.stdout);
});
