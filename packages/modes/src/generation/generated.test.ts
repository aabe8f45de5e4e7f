import { hashText } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import {
  builtInCourses,
  dailySeed,
  generatedCourse,
  hover,
  isFinished,
  LIMITS,
  MODES,
  play,
  readCourse,
  readLink,
  readScenario,
  recordReplay,
  rover,
  writeLink,
} from "../index.ts";

const SEEDS = [0, LIMITS.seed];

describe.each(MODES)("$id", (mode) => {
  test("each seed makes a course of its own, which is a valid course file with short numbers", () => {
    const files = [...SEEDS, ...Array.from({ length: 40 }, (_, i) => i + 1)].map((seed) => {
      const { course } = generatedCourse(mode, seed);
      const file = JSON.stringify(course);
      expect(readCourse(JSON.parse(file))).toEqual({ mode, course });
      expect(file).not.toMatch(/\.\d{3}/);
      return JSON.stringify({ ...course, name: undefined });
    });
    expect(new Set(files).size).toBe(files.length);
  });

  test.each(SEEDS)("the autopilot finishes seed %i by its id, with no crash or stall", (seed) => {
    const types = new Set();
    const run = play(readScenario({ course: `${mode.id}-${seed}`, inputs: "autopilot" }), ({ events }) => {
      for (const { type } of events) types.add(type);
    });
    expect([isFinished(run), types.has("crash"), types.has("stall")]).toEqual([true, false, false]);
  });

  test("a link names a generated course, and does not spell it out", () => {
    const { id, course } = generatedCourse(mode, 42);
    const link = writeLink(recordReplay(readScenario({ course: id, inputs: [{ ticks: 9, throttle: 1 }] })));
    expect(readLink(link)).toMatchObject({ courseId: `${mode.id}-42`, setup: { course } });
    expect(link.length).toBeLessThan(140);
  });

  test.each([-1, 1.5, LIMITS.seed + 1, Number.NaN])("%d is refused as a seed", (seed) => {
    expect(() => generatedCourse(mode, seed)).toThrow(/^seed: /);
  });
});

test.each(["bmx-", "bmx-042", "bmx--1", "bmx-1.5", "bmx-4294967296", "boat-1"])(
  "%s names no course",
  (id) => {
    expect(() => readCourse(id)).toThrow("A generated one is MODE-SEED");
  },
);

test("no built-in id could be taken for a generated one", () => {
  expect(builtInCourses().filter(({ id }) => /-\d+$/.test(id))).toEqual([]);
});

test("the same instant at UTC-8 and UTC+13 has one daily course, which changes at midnight UTC", () => {
  const seedAt = (time) => dailySeed(Date.parse(time));
  expect(seedAt("2027-12-31T15:59:59.999-08:00")).toBe(20_271_231);
  expect(seedAt("2028-01-01T12:59:59.999+13:00")).toBe(20_271_231);
  expect(seedAt("2027-12-31T16:00:00-08:00")).toBe(20_280_101);
  expect(seedAt("2028-01-01T13:00:00+13:00")).toBe(20_280_101);
});

test("the daily seed is the calendar's date, on every day from 1968 to 2104", () => {
  const wrong = [];
  for (let ms = Date.UTC(1968, 0); ms < Date.UTC(2105, 0); ms += 86_400_000) {
    const date = new Date(ms);
    if (dailySeed(ms) !== 1e4 * date.getUTCFullYear() + 100 * (date.getUTCMonth() + 1) + date.getUTCDate())
      wrong.push(date);
  }
  expect(wrong).toEqual([]);
});

// A link holds only the seed. So a change here needs a new rules number, or old links would open another course.
test("seeds make the courses that they always have", () => {
  const digest = (mode) =>
    hashText(JSON.stringify(Array.from({ length: 30 }, (_, seed) => mode.generate(seed))));
  expect(Object.fromEntries(MODES.map((mode) => [mode.id, digest(mode)]))).toMatchInlineSnapshot(`
    {
      "bmx": "9f95e610b2d90374",
      "hover": "584a3fb608576310",
      "rover": "b80892b03989c2d0",
    }
  `);
});

test("on a generated route a hop pays, and the slow way round is always open", () => {
  const { course } = generatedCourse(rover, 1);
  const [fuelled, dry] = [course, { ...course, cans: [] }].map((route) =>
    play(readScenario({ course: route, inputs: "autopilot" })),
  );
  expect(isFinished(dry)).toBe(true);
  expect(rover.summary(dry).ledger).toMatchObject({ hops: 0, stalls: 0 });
  expect(fuelled.tick).toBeLessThan(dry.tick - 240);
});

test("a generated circuit has a straight into the swell, and one with it", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { gates, waves } = generatedCourse(hover, seed).course;
    const legs = gates.slice(1).map(({ x, z }, i) => [x - gates[i].x, z - gates[i].z]);
    const along = legs.map(([x, z]) => x * Math.sin(waves[0].direction) + z * Math.cos(waves[0].direction));
    expect(Math.min(Math.max(...along), -Math.min(...along))).toBeGreaterThan(50);
  }
});
