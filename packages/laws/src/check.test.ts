import fc from "fast-check";
import { createBmxRun, digest, play, readLink, readScenario } from "hangtime/modes";
import { expect, test } from "vitest";
import {
  anyMagnitude,
  Breach,
  bmxLaws,
  checkLaw,
  defineLaw,
  eachTick,
  hoverLaws,
  numberBetween,
  roverLaws,
} from "./index.ts";

function reportOf(law, options = undefined) {
  try {
    checkLaw(law, options);
  } catch ({ message }) {
    const link = /^http.*/m.exec(message)?.[0];
    return { message, link, scenario: JSON.parse(/^\{.*/m.exec(message)[0]) };
  }
  throw new Error("The law held.");
}

const FLAT = {
  mode: "bmx",
  ground: [
    [0, 0],
    [100, 0],
  ],
};

const neverPast = (course) =>
  defineLaw(
    "nobody passes 100",
    fc.integer({ min: 0, max: 5000 }).map((speed) => ({
      scenario: {
        course,
        stats: { drag: 0 },
        start: { speed },
        inputs: [{ ticks: 60 }, { ticks: 900, throttle: -1 }],
      },
    })),
    ({ scenario }) => {
      const run = createBmxRun(scenario);
      for (const tick of eachTick(run, scenario.inputs.slice(0, 1))) {
        if (run.stores.Transform.x[run.player] > 100.1) throw new Breach(tick, "it is past.");
      }
    },
  );

test("a broken law gives its smallest case in words, as a scenario, and as a link to the tick", () => {
  const { message, link, scenario } = reportOf(neverPast(FLAT));
  expect(message.split("\n").slice(1, 7)).toEqual([
    "At tick 60: it is past.",
    "",
    "The smallest case found is a bmx run, with ground (0, 0) (100, 0).",
    "It starts with speed 201.",
    "Its stats are the defaults but for drag 0.",
    "The driver holds nothing for 60 ticks.",
  ]);
  expect(message).not.toMatch(/may not show/);
  expect(readLink(link)).toMatchObject({
    tick: 60,
    result: { ticks: 180, hash: digest(play(readScenario(scenario))) },
  });
});

test("a case that the game would refuse is still reported, with the reason for having no link", () => {
  const { message, link } = reportOf(
    neverPast({
      ...FLAT,
      ground: [
        [0, 0],
        [1e9, 0],
      ],
    }),
  );
  expect([link, message]).toEqual([undefined, expect.stringMatching(/no link.*course.ground/)]);
});

test("the report says what its link cannot carry, and opens at the same moment", () => {
  const RiderSystem = () => {
    let ticks = 0;
    return () => {
      if (++ticks === 7) throw new Error("flat tyre");
    };
  };
  const law = bmxLaws({ systems: { RiderSystem }, dt: 1 / 30 }).find(({ name }) =>
    name.startsWith("the bike is never under"),
  );
  const { message, link } = reportOf(law, { base: "https://example.com/game/" });
  expect(message).toMatch(/At tick 7: a system threw Error: flat tyre/);
  expect(message).toMatch(/Hangtime's own in place of your RiderSystem/);
  expect(message).toMatch(/ran at 30 Hz/);
  expect(link).toMatch(/^https:\/\/example.com\/game\/#run.*&tick=28$/);
});

test("every law's trials are scenarios that the game opens", () => {
  for (const { trials } of [...bmxLaws(), ...roverLaws(), ...hoverLaws()].filter(({ skip }) => !skip)) {
    for (const { scenario } of fc.sample(trials, { seed: 1, numRuns: 10 }))
      expect(() => readScenario(JSON.parse(JSON.stringify(scenario)))).not.toThrow();
  }
});

test.each([bmxLaws, roverLaws, hoverLaws])(
  "%o refuses a subject that would test nothing of yours",
  (laws) => {
    expect(() => laws({ stat: {} })).toThrow(/"stat" is not part of this subject. Use one of: stats/);
    expect(() => laws({ stats: { gravty: 1 } })).toThrow(/"gravty" is not a stat/);
    expect(() => laws({ dt: 60 })).toThrow(/dt is 60/);
    expect(() => checkLaw(laws()[0], { runs: 0 })).toThrow(/runs is 0/);
    expect(() => checkLaw(laws()[0], { numRuns: 9 })).toThrow(/"numRuns" is not an option/);
  },
);

test.each([
  [/returned false/, () => false],
  [/returned a promise/, async () => {}],
])("a check that gives its verdict in another way cannot pass unheard: %s", (message, check) => {
  expect(() => checkLaw({ ...neverPast(FLAT), check })).toThrow(message);
});

test("a range that holds no case is refused", () => {
  expect(() => anyMagnitude(5, 5)).toThrow(/0.001 or more, and a max above it/);
  expect(() => anyMagnitude(0, 100)).toThrow(/0.001 or more, and a max above it/);
  expect(() => numberBetween(0.0001, 0.0005)).toThrow(/no thousandth from 0.0001 to 0.0005/);
});
