import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../core/command.ts";
import { advance, bmx, bmxAutopilot, hover, MODES, toCommand, toInput } from "../index.ts";
import { createPerson, FUMBLE, LATE, tryAsPerson } from "./person.test-helper.ts";

const levelling = (run) => bmxAutopilot(run, 0);

test.each(MODES)("a person finishes the first $id course at the first try", (mode) => {
  const { finished, mishaps } = tryAsPerson(mode, { course: mode.courses[0].course }, 1);
  expect(finished).toBe(true);
  expect(mishaps).toBeLessThan(3);
});

test.each(bmx.courses.filter(({ set }) => set === "Dusk"))(
  "a person who only levels out rides $id with no crash",
  ({ course }) => {
    for (const seed of [1, 2])
      expect(tryAsPerson(bmx, { course }, seed, levelling)).toMatchObject({ finished: true, mishaps: 0 });
  },
);

describe("the model of a person", () => {
  /** The commands that it gives. `meddle` is called before each tick. */
  function commandsOf(mode, seed, { ticks = 600, intent, meddle } = {}) {
    const setup = { course: mode.courses[0].course };
    const run = mode.create(setup);
    const person = createPerson(mode, setup, run, seed, intent);
    return Array.from({ length: ticks }, () => {
      meddle?.(run);
      const command = person();
      advance(run, command);
      return command;
    });
  }
  const PEDAL = toCommand({ throttle: 1 });

  test("has only keys", () => {
    const levels = commandsOf(hover, 1, { ticks: 2000 }).flatMap((command) =>
      Object.values(toInput(command)).map(Number),
    );
    expect(new Set(levels)).toEqual(new Set([-1, 1]));
  });

  test("presses early or late at a moment that it sees coming, as its seed decides", () => {
    const intent = (run) => () => (run.tick >= 100 ? PEDAL : NEUTRAL);
    const slip = (seed) => commandsOf(bmx, seed, { ticks: 130, intent }).indexOf(PEDAL) - 100;
    const slips = Array.from({ length: 30 }, (_, seed) => slip(seed));
    expect(Math.min(...slips)).toBeLessThan(-FUMBLE / 2);
    expect(Math.max(...slips)).toBeGreaterThan(FUMBLE / 2);
    expect(Math.max(...slips.map(Math.abs))).toBeLessThanOrEqual(FUMBLE);
    expect(slip(7)).toBe(slips[7]);
  });

  test("takes at least 200 ms to answer a surprise", () => {
    const intent = (run) => () => (run.stores.Race.score[run.player] > 0 ? PEDAL : NEUTRAL);
    for (let at = 100; at < 112; at++) {
      const meddle = (run) => run.tick === at && run.stores.Race.score.fill(1);
      const answered = commandsOf(bmx, at, { ticks: 200, intent, meddle }).indexOf(PEDAL);
      expect(answered - at).toBeGreaterThanOrEqual(LATE);
    }
    expect(LATE / 120).toBe(0.2);
  });
});
