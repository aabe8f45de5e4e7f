import fc from "fast-check";
import { RiderSystem } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { lawNamed, testHolds } from "../faults.test-helper.ts";
import { bmxLaws, checkLaw } from "../index.ts";

testHolds(bmxLaws());

describe("at 30 Hz, on another tuning", () => {
  const subject = { dt: 1 / 30, stats: { gravity: 900, topSpin: 7, pedal: 400, minSpeed: 60 } };
  testHolds(bmxLaws(subject), { runs: 4 });
});

test("a mode that keeps state outside its components fails the sync test", () => {
  const LeakySystem = (context) => {
    const rider = RiderSystem(context);
    let tiredness = 0;
    return (dt) => {
      tiredness += dt;
      rider(dt / (1 + tiredness));
    };
  };
  const law = bmxLaws({ systems: { RiderSystem: LeakySystem } }).find(({ name }) =>
    name.startsWith("restore"),
  );
  expect(() => checkLaw(law, { pages: false })).toThrow(/At tick 2: a restored world went another way/);
});

test("the laws of turns apply to the game's tuning, at 30 Hz too, and not to one that cannot flip", () => {
  const hasTurns = (subject) => !lawNamed(bmxLaws(subject), "a clean backflip").skip;
  expect([{}, { dt: 1 / 30 }, { stats: { topSpin: 0 } }].map(hasTurns)).toEqual([true, true, false]);
});

describe("among a host's walls", () => {
  const ground = [
    [0, 900],
    [0.1, 200],
    [200, 200],
    [230, 0],
    [600, 0],
    [640, 400],
    [900, 400],
    [900.01, 800],
    [1200, 800],
  ];
  testHolds(bmxLaws({ ground, setPieces: false }), { runs: 4 });
});

test("a bike that is carried up a wall is caught", () => {
  const law = bmxLaws().find(({ name }) => name.startsWith("a wall is"));
  const check = ({ scenario }) => law.check({ scenario: { ...scenario, stats: { wallGrade: 1e9 } } });
  expect(() => checkLaw({ ...law, check }, { pages: false })).toThrow(/going up the wall/);
});

test("a host's height function is the ground of the laws that take any", () => {
  const { trials } = lawNamed(
    bmxLaws({ terrain: { heightAt: (x) => 2 * x, spacing: 5 } }),
    "the bike is never under",
  );
  expect(fc.sample(trials, 1)[0].scenario.course.ground[3]).toEqual([15, 30]);
});
