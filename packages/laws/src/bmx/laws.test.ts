import { RiderSystem } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { bmxLaws, checkLaw } from "../index.ts";

for (const law of bmxLaws()) test(law.name, () => checkLaw(law));

describe("at 30 Hz, on another tuning", () => {
  const subject = { dt: 1 / 30, stats: { gravity: 900, topSpin: 7, pedal: 400, minSpeed: 60 } };
  for (const law of bmxLaws(subject)) test(law.name, () => checkLaw(law, { runs: 25 }));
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
  expect(() => checkLaw(law)).toThrow(/At tick 2: a restored world went another way/);
});

test("the laws of turns apply to the game's tuning, at 30 Hz too, and not to one that cannot flip", () => {
  const hasTurns = (subject) => bmxLaws(subject).some(({ name }) => name === "a clean backflip scores one");
  expect([{}, { dt: 1 / 30 }, { stats: { topSpin: 0 } }].map(hasTurns)).toEqual([true, true, false]);
});
