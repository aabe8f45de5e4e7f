import { describe, expect, test } from "vitest";
import {
  bmx,
  contestOf,
  generatedCourse,
  hover,
  identifyCourse,
  isStock,
  MODES,
  readScenario,
  recordReplay,
  rover,
  runDifferences,
  setupDifferences,
} from "./index.ts";

const specOf = (file) => readScenario({ inputs: "autopilot", ...file });
const firstAir = bmx.courses[0].course;

describe.each(MODES)("$id", (mode) => {
  const [{ id, course }] = mode.courses;
  const contest = contestOf(specOf({ course: id }));

  test("a name, the picture, the order of fields and spelt-out defaults leave the contest as it is", () => {
    const picture = { bmx: { light: "night" }, hover: { weather: "storm" } }[mode.id];
    const reordered = Object.fromEntries(Object.entries(course).reverse());
    const spec = specOf({ course: { ...reordered, ...picture, name: "Mine", format: 1, tune: "classic" } });
    expect([contestOf(spec), identifyCourse(spec), setupDifferences(spec)]).toEqual([contest, id, []]);
  });

  test("each course, and each number of seats, is a contest of its own", () => {
    const contests = mode.courses.flatMap((each) =>
      [1, 2].map((seats) => contestOf(specOf({ course: each.id, seats }))),
    );
    expect(new Set(contests).size).toBe(2 * mode.courses.length);
  });

  test("a whole run is stock, and a rewound or unfinished one is not", () => {
    const replay = recordReplay(specOf({ course: id }));
    expect(isStock(replay)).toBe(true);
    expect(runDifferences({ ...replay, practice: true })).toEqual(["it was rewound"]);
    expect(runDifferences(recordReplay(specOf({ course: id, inputs: [{ ticks: 9 }] })))).toEqual([
      "it does not finish",
    ]);
  });

  test("spelling out every default changes nothing, and changing any one is seen", () => {
    const defaults = mode.defaults({ course });
    const spelt = specOf({ course: id, ...defaults });
    expect(setupDifferences(spelt)).toEqual([]);
    expect(recordReplay(spelt).result).toEqual(recordReplay(specOf({ course: id })).result);
    for (const [part, values] of Object.entries(defaults)) {
      for (const name of Object.keys(values)) {
        const setup = { course, [part]: { [name]: 0.123 } };
        expect(setupDifferences({ mode, setup })).toEqual([
          expect.stringContaining(`changed (${name} 0.123)`),
        ]);
      }
    }
  });

  test("a generated course is known by its id only if it is that course", () => {
    const generated = generatedCourse(mode, 5);
    const spec = { mode, setup: { course: generated.course } };
    expect([`${mode.id}-5`, `${mode.id}-6`].map((courseId) => identifyCourse({ ...spec, courseId }))).toEqual(
      [generated.id, undefined],
    );
  });

  test("a tune that the mode lacks is refused", () => {
    expect(() => specOf({ course: { ...course, tune: "turbo" } })).toThrow(
      /course.tune: expected .*"classic"/,
    );
  });
});

test.each(["First Air", " first  AIR ", "First\u200bAir!", "Ｆirst Äir"])(
  "other ground under the name %j is not stock",
  (name) => {
    const spec = specOf({ course: { ...firstAir, name, checkpoints: [], finish: 1 } });
    expect([identifyCourse(spec), setupDifferences(spec)]).toEqual([
      undefined,
      ["the course is not the built-in First Air"],
    ]);
  },
);

test("a home-made course under its own name is stock", () => {
  expect(
    isStock(recordReplay(specOf({ course: { ...firstAir, name: "Mine", checkpoints: [], finish: 900 } }))),
  ).toBe(true);
});

test("the bike and the rivals are a rider's choice, but one bike's numbers on another are not", () => {
  const [{ id }] = hover.courses;
  const chosen = specOf({ course: id, bike: "cruiser", rivals: true });
  expect([contestOf(chosen), setupDifferences(chosen)]).toEqual([contestOf(specOf({ course: id })), []]);
  const stats = { topSpeed: 32 };
  expect(setupDifferences(specOf({ course: id, bike: "cruiser", stats }))).toEqual([]);
  expect(setupDifferences(specOf({ course: id, bike: "racer", stats }))).toHaveLength(1);
  expect(setupDifferences(specOf({ course: id, seats: 2, bikes: ["cruiser", "racer"], stats }))).toHaveLength(
    1,
  );
});

test("records are stored under these, so they never change", () => {
  const contests = [bmx, rover, hover].map((mode) => contestOf(specOf({ course: `${mode.id}-1` })));
  expect(contests).toMatchInlineSnapshot(`
    [
      "77781db273d026e4",
      "1073b4d51ebd1ff7",
      "4d624bf8a9659d3e",
    ]
  `);
});
