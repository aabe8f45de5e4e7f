import fc from "fast-check";
import { readScenario } from "hangtime/modes";
import { BMX_AIR, LandingSystem, RiderSystem, RideSystem } from "hangtime/vehicles";
import { describe, expect, test } from "vitest";
import { lawNamed, testHolds } from "../faults.test-helper.ts";
import { bmxLaws, checkLaw } from "../index.ts";

const BIKE = 1;

testHolds(bmxLaws({ stats: BMX_AIR }));

const IN_METRES = { gravity: 9.8, topSpeed: 12, minSpeed: 1, pedal: 4, brake: 8, push: 4, pump: 9, pop: 2 };

describe.each([
  ["at 30 Hz", { stats: BMX_AIR, dt: 1 / 30 }, 4],
  ["at 240 Hz", { stats: BMX_AIR, dt: 1 / 240 }, 3],
  ["in metres", { stats: { ...BMX_AIR, ...IN_METRES }, dt: 1 / 50 }, 3],
  ["with no drag or floor, and bumps", { stats: { ...BMX_AIR, drag: 0, minSpeed: 0, bumps: 1 } }, 10],
])("%s", (_, subject, runs) => {
  testHolds(bmxLaws(subject), { runs, seed: 2 });
});

test("the laws of set pieces are skipped for a host's systems with no tricks, unless they are asked for", () => {
  const subjects = [
    { systems: {} },
    { systems: {}, setPieces: true },
    {},
    { stats: BMX_AIR, setPieces: false },
  ];
  const hasLoops = (subject) => !lawNamed(bmxLaws(subject), "a loop holds").skip;
  expect(subjects.map(hasLoops)).toEqual([false, true, true, false]);
});

test("every trial is a scenario that the game opens", () => {
  for (const { name, trials } of bmxLaws({ stats: BMX_AIR }).filter(({ skip }) => !skip)) {
    for (const { scenario } of fc.sample(trials, { seed: 1, numRuns: 20 }))
      expect(() => readScenario(JSON.parse(JSON.stringify(scenario))), name).not.toThrow();
  }
});

/** A system that runs as it should, and is then followed by `meddle`. */
const andThen = (System, meddle) => [System, (context) => (dt) => meddle(context.components, dt)];
const onBareGround = (System) => (context) =>
  System({ ...context, ground: { ...context.ground, sections: undefined, setPieces: undefined } });

test.each([
  [
    "pumping on a straight",
    {
      RiderSystem: andThen(
        RiderSystem,
        ({ Controls, Bmx }, dt) => (Bmx.speed[BIKE] += Controls.hop[BIKE] * dt),
      ),
    },
  ],
  [
    "a pop needs a lip",
    { RiderSystem: andThen(RiderSystem, ({ Controls, Bmx }) => (Bmx.vy[BIKE] += 20 * Controls.hop[BIKE])) },
  ],
  ["a grab that is held", { RiderSystem: andThen(RiderSystem, ({ Bmx }) => (Bmx.grab[BIKE] = 0)) }],
  ["a landed turn", { RiderSystem: andThen(RiderSystem, ({ Bmx }) => (Bmx.lastTricks[BIKE] = 0)) }],
  ["a fall into a gap", { LandingSystem: onBareGround(LandingSystem) }],
  ["no deck is missed", { LandingSystem: onBareGround(LandingSystem) }],
  ["a loop holds", { RideSystem: andThen(RideSystem, ({ Bmx }) => (Bmx.speed[BIKE] *= 1.0001)) }],
  ["mud takes", { RideSystem: onBareGround(RideSystem) }],
  ["wind accelerates", { RiderSystem: onBareGround(RiderSystem) }],
  ["the forecast", { RiderSystem: onBareGround(RiderSystem) }],
])("a host's system that breaks “%s” is caught, with a link", (start, systems) => {
  const law = bmxLaws({ stats: BMX_AIR, systems }).find(({ name }) => name.startsWith(start));
  expect(() => checkLaw(law, { pages: false })).toThrow(/^Broken law: .*\nAt tick .*#run/s);
});
