import fc from "fast-check";
import { RiderSystem } from "hangtime/vehicles";
import { expect, test, vi } from "vitest";
import { toy } from "./engine/toy.test-helper.ts";
import {
  assume,
  Breach,
  bmxLaws,
  checkCase,
  checkLaw,
  defineLaw,
  engineLaws,
  mustBeNear,
  mustBeWithin,
  skipLaw,
  testLaws,
} from "./index.ts";

const digits = fc.integer({ min: 0, max: 9 });

function reportOf(law) {
  try {
    checkLaw(law, { pages: false });
  } catch ({ message }) {
    return message;
  }
  throw new Error("The law held.");
}

/** Runs a report's line, as if it had been pasted into a test. */
function paste(report, laws) {
  const withNoPage = (...given) => checkCase(...given, { pages: false });
  new Function("checkCase", "laws", /^checkCase\(.*/m.exec(report)[0])(withNoPage, laws);
}

test.each([
  [digits, "0"],
  [fc.constant(null), "null"],
  [
    fc.constant({ scenario: { course: { mode: "golf" }, inputs: [] } }),
    '{"scenario":{"course":{"mode":"golf"},"inputs":[]}}',
  ],
])("a trial that is no scenario of Hangtime's is reported as it is", (trials, printed) => {
  const report = reportOf(defineLaw("never", trials, () => mustBeNear(4, "the answer", 41, 42)));
  expect(report).toContain(
    `At tick 4: the answer is 41, and should be 42.\n\nThe smallest case found is ${printed}.`,
  );
  expect(report).not.toMatch(/Scenario|http/);
});

test.each([Number.NaN, undefined])("%s is within no bounds", (value) => {
  expect(() => mustBeWithin(1, "it", value, {})).toThrow(Breach);
  expect(() => mustBeNear(1, "it", value, 0, Infinity)).toThrow(Breach);
});

const held = defineLaw("held", digits, (digit) => assume(digit === 7, "it was not 7."));
const idle = defineLaw("idle", digits, (digit) => assume(digit === 10, "it was not 10."));
const skipped = skipLaw(
  defineLaw("skipped", digits, () => expect.unreachable()),
  "It has no wheels.",
);

test("a runner is told of a law that is skipped, and of one that no trial put to the test", () => {
  const heard = {};
  testLaws(
    (name, _, body) => {
      heard[name] = "passed";
      body({ skip: (reason) => Object.assign(heard, { [name]: reason }) });
    },
    [skipLaw(held, false), idle, skipped],
  );
  expect(heard).toEqual({
    held: "passed",
    idle: "No trial of 100 put it to the test: it was not 10.",
    skipped: "It has no wheels.",
  });
});

test("checkLaw alone warns of them", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  for (const law of [held, idle, skipped]) checkLaw(law);
  const headings = warn.mock.calls.map(([text]) => text.split("\n")[0]);
  warn.mockRestore();
  expect(headings).toEqual(["Skipped law: idle", "Skipped law: skipped"]);
});

const LeakySystem = (context) => {
  const rider = RiderSystem(context);
  let ticks = 0;
  return (dt) => rider(dt / ++ticks);
};

test.each([
  ["an engine", "nothing tunnels", engineLaws(toy(3, "no sweep")), engineLaws(toy(3))],
  ["a vehicle", "restore-then-step", bmxLaws({ systems: { RiderSystem: LeakySystem } }), bmxLaws()],
])("the printed line fails in the same way until %s is mended", (_, name, faulty, mended) => {
  const report = reportOf(faulty.find((law) => law.name.startsWith(name)));
  expect(() => paste(report, faulty)).toThrow(report.split("\n")[1]);
  expect(() => paste(report, mended)).not.toThrow();
});

test("the line keeps values that JSON would lose, and is not offered for a case that it cannot hold", () => {
  const trial = { zero: -0, far: Infinity, none: undefined, heights: new Float32Array([0.1]), text: '"\n' };
  const failing = (value) => defineLaw('a "law"', fc.constant(value), () => false);
  const check = vi.fn();
  paste(reportOf(failing(trial)), { ...failing(trial), check });
  expect(check.mock.calls).toStrictEqual([[trial]]);
  expect(reportOf(failing({ heightAt: Math.sin }))).toMatch(/only its seed can repeat it/);
});

test("a repeated case cannot pass by testing nothing", () => {
  expect(() => checkCase(held, "held", 3)).toThrow(/no longer puts "held" to the test: it was not 7/);
  expect(() => checkCase(skipped, "skipped", 3)).toThrow(/It has no wheels/);
  expect(() => checkCase([held], "hold", 7)).toThrow(/0 of these laws are named "hold"/);
  expect(() => checkCase([held, held], "held", 7)).toThrow(/2 of these laws/);
});
