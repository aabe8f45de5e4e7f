import { createRandom, randomBetween, snapshot } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import {
  advance,
  isFinished,
  play,
  readScenario,
  rover,
  roverAutopilot,
  toCommand,
  toInput,
} from "../index.ts";
import { tryAsPerson } from "../solver/person.test-helper.ts";
import { honeycomb, switchback } from "./features.ts";

const CLASSIC_ROUTES = rover.courses.filter(({ course }) => !course.tune);

const GIVE_UP_TICKS = 240 * 120;

/** Drives to the base, and returns the ledger and the time. The autopilot is asked every `every` ticks. */
function race(setup, { habits = {}, every = 1, limit = (command) => command } = {}) {
  const run = rover.create(setup);
  const autopilot = roverAutopilot(run, habits);
  for (let command = 0; !isFinished(run) && run.tick < GIVE_UP_TICKS; advance(run, command)) {
    if (run.tick % every === 0) command = limit(autopilot());
  }
  expect(isFinished(run)).toBe(true);
  return { ...run.rules.ledger(run.player), seconds: run.tick / 120 };
}

function asKeys(command) {
  const input = toInput(command);
  return toCommand({ ...input, steer: Math.abs(input.steer) >= 0.5 ? Math.sign(input.steer) : 0 });
}

const playScenario = (scenario) => play(readScenario(scenario));

describe.each(CLASSIC_ROUTES)("$id", ({ course }) => {
  const best = race({ course });

  test("takes one to two minutes, with or without fuel, and hops pay", () => {
    const dry = race({ course: { ...course, cans: [] }, start: { fuel: 0 } });
    expect(dry.hops).toBe(0);
    expect(best.seconds).toBeGreaterThan(60);
    expect(dry.seconds).toBeGreaterThan(best.seconds + 5);
    expect(dry.seconds).toBeLessThan(120);
  });

  test("can be driven with no stall", () => expect(best.stalls).toBe(0));

  test("can be driven on keys, with eight changes a second", () => {
    expect(race({ course }, { every: 15, limit: asKeys }).seconds).toBeLessThan(1.1 * best.seconds);
  });

  test("can be finished from each checkpoint on an empty tank", () => {
    for (const z of course.checkpoints) race({ course, start: { z, fuel: 0 } }, { every: 4 });
  });
});

test.each(CLASSIC_ROUTES.slice(1))("on $id, detours for cans pay", ({ course }) => {
  const direct = race({ course }, { habits: { detours: false } });
  expect(direct.seconds).toBeGreaterThan(race({ course }).seconds + 2);
});

test("the autopilot finishes scattered routes, whichever way it starts", () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = createRandom(seed);
    const scatter = (count, ...radii) =>
      Array.from({ length: count }, () => [
        randomBetween(random, -30, 30),
        randomBetween(random, 15, 500),
        ...radii.map((radius) => randomBetween(random, 1, radius)),
      ]);
    const objects = { cans: scatter(4), craters: scatter(20, 9), boulders: scatter(60, 4) };
    race({ course: { mode: "rover", length: 500, halfWidth: 30, ...objects }, start: { heading: seed } });
  }
});

test("the autopilot gets going again from a standstill too near a wall to hop it", () => {
  const course = { mode: "rover", length: 1330, halfWidth: 32, boulders: switchback(1290, 1, 32) };
  const relief = { height: 5.5, wavelength: 240 };
  for (const z of [1266, 1273, 1280])
    for (const x of [-20, 9]) race({ course: { ...course, relief }, start: { x, z, heading: 1 } });
});

test("ridges that the autopilot takes at its own pace catch a person who goes flat out", () => {
  const craters = honeycomb(0, 50, 28, { rows: 5, bend: 9, ridge: 3.4 });
  const setup = { course: { mode: "rover", length: 130, halfWidth: 28, fuel: 0, craters } };
  const caught = (pace) =>
    Array.from({ length: 12 }, (_, seed) =>
      tryAsPerson(rover, setup, seed, (run) => roverAutopilot(run, { pace })),
    ).filter(({ mishaps }) => mishaps > 0).length;
  expect(caught(10)).toBeLessThan(3);
  expect(caught(Infinity)).toBeGreaterThan(6);
});

test("the autopilot backs out of a dead end", () => {
  const boulders = [-8, -4, 0, 4, 8].flatMap((at) => [
    [at, 12, 2],
    [-10, at, 2],
    [10, at, 2],
  ]);
  race({ course: { mode: "rover", length: 60, halfWidth: 30, boulders }, start: { fuel: 0 } });
});

test("a can gives only what the tank has room for, and the ledger says so", () => {
  const course = {
    mode: "rover",
    cans: [
      [0, 0],
      [0, 1],
    ],
  };
  const { rules, player } = playScenario({ course, start: { fuel: 65 }, inputs: [{ ticks: 1 }] });
  expect(rules.ledger(player)).toMatchObject({ fuel: 100, gained: 35, cans: 2 });
});

test("a course with a base stops a rover that strays behind its start, and a free ride does not", () => {
  const inputs = [{ ticks: 3600, throttle: -1 }];
  const zAfter = (course) => rover.pose(playScenario({ course: { mode: "rover", ...course }, inputs })).z;
  expect(zAfter({ length: 50 })).toBeCloseTo(-100);
  expect(zAfter({})).toBeLessThan(-170);
});

test("a free ride ends at the coordinate limit", () => {
  const start = { z: 9.99e7, speed: 1e6 };
  expect(rover.pose(playScenario({ course: { mode: "rover" }, start, inputs: [{ ticks: 60 }] })).z).toBe(1e8);
});

test("a hundred thousand cans are all taken at the speed limit, and a snapshot holds a bit for each", () => {
  const cans = Array.from({ length: 100_000 }, (_, i) => [(i % 7) - 3, 5 * i]);
  const run = rover.create({ course: { mode: "rover", cans }, start: { speed: 1e6 } });
  for (let i = 0; i < 61; i++) advance(run, 0);
  expect(run.rules.ledger(run.player).cans).toBe(100_000);
  expect(snapshot(run).length).toBeLessThan(6400);
});
