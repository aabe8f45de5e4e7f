import { findDesync } from "hangtime/sim";
import { expect, test } from "vitest";
import {
  advance,
  DIFFICULTIES,
  HOVER_CUPS,
  hover,
  readLink,
  readScenario,
  recordReplay,
  verifyReplay,
  writeLink,
} from "../index.ts";

const [{ course }] = HOVER_CUPS[0].courses;
const rivalsOf = (run) => run.field.slice(1);

test("a link holds the difficulty, and each one is a different race", () => {
  const links = DIFFICULTIES.map((difficulty) =>
    writeLink(recordReplay(readScenario({ course, rivals: true, difficulty, inputs: [{ ticks: 400 }] }))),
  );
  const claims = links.map((link) => readLink(link));
  expect(claims.map(({ setup }) => setup.difficulty)).toEqual(DIFFICULTIES);
  expect(new Set(claims.map(({ result }) => result.hash)).size).toBe(3);
  expect(claims.map((claim) => verifyReplay(claim).departure)).toEqual([undefined, undefined, undefined]);
});

test("a difficulty that does not exist is refused", () => {
  const setup = { course, rivals: true, difficulty: "brutal" };
  expect(() => readScenario({ ...setup, inputs: [] })).toThrow(/difficulty/);
  expect(() => hover.create(setup)).toThrow("Give one of easy, normal, hard");
});

test.each(DIFFICULTIES)("on %s, rivals ride stock bikes, and neither wait nor catch up", (difficulty) => {
  // The player is left on the grid, or is given most of the race.
  const [behind, ahead] = [0, 0.9].map((progress) => {
    const run = hover.create({ course, rivals: true, difficulty, stats: { topSpeed: 99 } });
    for (let tick = 0; tick < 1200; tick++) {
      run.stores.Race.progress[run.player] = progress;
      advance(run, 0);
    }
    return run;
  });
  const ridden = (run) => rivalsOf(run).map((bike) => run.stores.Race.progress[bike]);
  expect(ridden(ahead)).toEqual(ridden(behind));
  expect(Math.min(...ridden(behind))).toBeGreaterThan(0.02);
  for (const [i, bike] of rivalsOf(behind).entries()) {
    const { stats } = hover.defaults({ course, bike: behind.bikes[i + 1] });
    const columns = Object.entries(behind.stores.BikeStats);
    expect(stats).toMatchObject(Object.fromEntries(columns.map(([name, column]) => [name, column[bike]])));
  }
});

test("a race passes the sync test, though its rivals do not decide on every tick", () => {
  const desync = findDesync({
    create: () => hover.create({ course, rivals: true, difficulty: "hard" }),
    advance: (run) => advance(run, hover.autopilot(run)()),
    ticks: 150,
  });
  expect(desync).toBeUndefined();
});
