import { hash } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import {
  advance,
  digest,
  hover,
  MODES,
  play,
  readLink,
  readScenario,
  recordReplay,
  toCommand,
  underPresentRules,
  verifyReplay,
  writeLink,
} from "../index.ts";
import { baseStats, withStats } from "./versions.ts";

test("a set-up's stats go over past rules, which go over the tune", () => {
  const versions = {
    rules: 4,
    pastRules: { 2: { b: 2, c: 2 } },
    tunes: { classic: {}, air: { a: 1, b: 1 } },
  };
  expect(baseStats(versions, {})).toEqual({});
  expect(withStats(baseStats(versions, { tune: "air" }, 2), { b: undefined, c: 3 })).toEqual({
    a: 1,
    b: 2,
    c: 3,
  });
  expect(() => baseStats(versions, {}, 3)).toThrow("no rules 3");
  expect(() => baseStats(versions, { tune: "toString" })).toThrow("classic, air");
});

describe.each(MODES)("$id's digest", (mode) => {
  const run = mode.create({ course: mode.courses[0].course, seats: 2 });
  while (run.tick < 200) advance(run, [0, toCommand({ throttle: 1 })]);
  const { Transform, Airborne, Race } = run.stores;
  const { headStart: _, ...race } = Race;
  const deciding = [...Object.values(Transform), Airborne.on, ...Object.values(race)];

  test("covers each seat's pose, race state and score, and nothing else that the hash covers", () => {
    const before = [digest(run), hash(run)];
    const changes = run.columns.map((column) => {
      const was = column[run.seats[1]];
      column[run.seats[1]] += 1;
      const changed = [digest(run) !== before[0], hash(run) !== before[1]];
      column[run.seats[1]] = was;
      return changed;
    });
    expect(changes).toEqual(run.columns.map((column) => [deciding.includes(column), true]));
  });
});

describe("a return through a wide gate", () => {
  const gates = [
    { x: 300, z: 12, heading: 0, width: 700 },
    { x: 300, z: 40, heading: 0, width: 16 },
  ];
  const inputs = [
    { ticks: 200, throttle: 1 },
    { ticks: 1, checkpoint: true },
    { ticks: 600, throttle: 1 },
  ];
  const scenario = readScenario({ course: { mode: "hover", laps: 1, gates }, inputs });
  const returnsUnder = (rules) => {
    const returns = [];
    play({ ...scenario, rules }, ({ events }) =>
      returns.push(...events.filter(({ type }) => type === "return")),
    );
    return returns.map(({ x, z }) => [x, z]);
  };

  test("leads to where the bike crossed it", () => {
    expect(returnsUnder(hover.rules)).toEqual([[0, 13]]);
  });

  test("led to its middle under rules 2, and such a link still plays so, but is no record", () => {
    expect(returnsUnder(2)).toEqual([[300, 13]]);
    const claim = readLink(writeLink(recordReplay({ ...scenario, rules: 2 })));
    expect([claim.rules, claim.result.finished, verifyReplay(claim).departure]).toEqual([2, true, undefined]);
    expect(underPresentRules(claim)).toEqual({ cause: expect.stringContaining("do not reach the finish") });
  });
});

test("a record that a change of rules does not touch still stands", () => {
  const old = recordReplay({
    ...readScenario({ course: hover.courses[0].id, inputs: "autopilot" }),
    rules: 2,
  });
  expect(underPresentRules(old).replay).toMatchObject({ rules: hover.rules, result: old.result });
});
