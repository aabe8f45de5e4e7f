// `npm run test:courses`. Set SEEDS=1000 for the full run of generated courses.
import { describe, expect, test } from "vitest";
import {
  bmx,
  bmxAutopilot,
  hoverAutopilot,
  MODES,
  medalFor,
  medalTicks,
  rover,
  roverAutopilot,
} from "../index.ts";
import { tryAsPerson } from "../person.test-helper.ts";
import { expectProof, limitedAutopilot } from "./proof.test-helper.ts";

const SEEDS = Number(process.env.SEEDS ?? 25);

/** A clean run with no tricks: no flips, no detours for cans, and no aiming, tucking or drifting. */
const PLAIN = {
  bmx: (run) => bmxAutopilot(run, 0),
  rover: (run) => roverAutopilot(run, { detours: false }),
  hover: (run) => hoverAutopilot(run, { aims: false, tucks: false, drifts: false }),
};

describe.each(MODES)("$id", (mode) => {
  const solved = new Map();
  function solverTicks(course) {
    if (!solved.has(course)) solved.set(course, expectProof(mode, { course }).result.ticks);
    return solved.get(course);
  }

  test("on built-in courses the solver never loses to the limited autopilot, and beats it on most", () => {
    const gains = mode.courses.map(
      ({ course }) => limitedAutopilot(mode, { course }).ticks - solverTicks(course),
    );
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    expect(gains.filter((gain) => gain > 0).length).toBeGreaterThan(gains.length / 2);
  });

  test("a plain run with a person's limits earns a medal on each course of the first set, and never gold", () => {
    const medals = mode.courses.map(({ id, set, course }) => {
      const { ticks } = tryAsPerson(mode, { course }, 1, PLAIN[mode.id]);
      return { id, set, medal: medalFor(medalTicks(mode, solverTicks(course)), ticks) };
    });
    expect(
      medals.filter(({ set, medal }) => medal === "gold" || (!medal && set === mode.courses[0].set)),
    ).toEqual([]);
  });

  test(`the solver finishes the courses of ${SEEDS} seeds`, () => {
    for (let seed = 0; seed < SEEDS; seed++)
      expectProof(mode, { course: mode.generate(seed) }, { budget: 0 });
  });
});

test("every BMX course is solved from each checkpoint, and every rover route on an empty tank", () => {
  for (const { course } of bmx.courses)
    for (const x of course.checkpoints) expectProof(bmx, { course, start: { x } }, { budget: 0 });
  for (const { course } of rover.courses)
    for (const z of course.checkpoints) expectProof(rover, { course, start: { z, fuel: 0 } }, { budget: 0 });
});
