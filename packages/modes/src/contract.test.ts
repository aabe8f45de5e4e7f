// What every mode promises. A new mode is tested here as soon as it is in the registry.
import { findDesync, hash, restore, snapshot } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import { EVENTFUL } from "./eventful.test-helper.ts";
import {
  advance,
  builtInCourses,
  isFinished,
  MODES,
  play,
  readCourse,
  readScenario,
  recordReplay,
} from "./index.ts";

test("course ids are unique", () => {
  const ids = builtInCourses().map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each(MODES)("$id", (mode) => {
  const [{ course: first }] = mode.courses;

  test.each(mode.courses)("the autopilot finishes $id, which is a valid course file", ({ course }) => {
    const file = JSON.parse(JSON.stringify(course));
    expect(readCourse(file).course).toEqual(course);
    const run = play(readScenario({ course: file, inputs: "autopilot" }));
    expect(isFinished(run)).toBe(true);
    expect(run.stores.Race.finishTick[run.player]).toBe(run.tick);
    expect(run.stores.Race.progress[run.player]).toBe(1);
  });

  const eventful = new Set([mode.id, ...Object.keys(EVENTFUL).filter((name) => name.startsWith(mode.id))]);
  test.each([...eventful])(
    "%s passes the sync test from the start to the finish, through all that can happen",
    (name) => {
      const { events, ...file } = EVENTFUL[name];
      const script = recordReplay(readScenario(file));
      const { seats } = script.setup;
      const seen = new Set();
      const desync = findDesync({
        create: () => mode.create(script.setup),
        advance(run) {
          advance(run, script.commands.subarray(run.tick * seats, (run.tick + 1) * seats));
          for (const { type } of run.events) seen.add(type);
        },
        ticks: script.result.ticks,
      });
      expect([desync, script.result.finished]).toEqual([undefined, true]);
      expect([...seen].sort()).toEqual(events.split(" ").sort());
    },
  );

  test("its autopilot passes the sync test", () => {
    const create = () => mode.create({ course: first });
    expect(
      findDesync({ create, advance: (run) => advance(run, mode.autopilot(run)()), ticks: 300 }),
    ).toBeUndefined();
  });

  test("a snapshot taken at any event gives the same future in a fresh world", () => {
    const scenario = readScenario({ course: first, inputs: "autopilot" });
    const firstOfEachType = new Map();
    const original = play(scenario, (run) => {
      for (const { type } of run.events)
        if (!firstOfEachType.has(type)) firstOfEachType.set(type, snapshot(run));
    });
    expect(firstOfEachType.size).toBeGreaterThan(2);
    for (const saved of firstOfEachType.values()) {
      const run = mode.create(scenario.setup);
      restore(run, saved);
      const autopilot = mode.autopilot(run);
      while (run.tick < original.tick) advance(run, autopilot());
      expect(hash(run)).toBe(hash(original));
    }
  });

  test("two runs side by side do not affect each other", () => {
    const [alone, beside, other] = [1, 2, 3].map(() => mode.create({ course: first }));
    const [driveAlone, driveBeside] = [alone, beside].map((run) => mode.autopilot(run));
    for (let i = 0; i < 500; i++) advance(alone, driveAlone());
    for (let i = 0; i < 500; i++) {
      advance(other, i);
      advance(beside, driveBeside());
    }
    expect(hash(beside)).toBe(hash(alone));
    expect(hash(other)).not.toBe(hash(alone));
  });
});
