// No course strands a player: not at a checkpoint, in a valley, or in a crater with an empty tank.
import { describe, expect, test } from "vitest";
import {
  advance,
  bmx,
  bmxAutopilot,
  generatedCourse,
  hover,
  isFinished,
  playTick,
  rover,
  sourcesFor,
  toCommand,
} from "./index.ts";

const RETURN = toCommand({ checkpoint: true });

const withGenerated = (mode) => [...mode.courses, generatedCourse(mode, 7)];

/** Drives to the finish, and goes back to each of the first `most` checkpoints half a second after passing it. */
function restartAtEach(mode, course, pilot, most = Infinity) {
  const run = mode.create({ course });
  const autopilot = pilot(run);
  const seen = [];
  let returnAt = -1;
  while (!isFinished(run) && run.tick < 30_000) {
    advance(run, run.tick === returnAt ? RETURN : autopilot());
    for (const { type, index } of run.events) {
      seen.push(type);
      if (type === "checkpoint" && index < most) returnAt = run.tick + 60;
    }
  }
  const count = (type) => seen.filter((each) => each === type).length;
  return { finished: isFinished(run), returns: count("return"), crashes: count("crash") };
}

describe.each(withGenerated(bmx))("$id", ({ course }) => {
  test("a rider who only levels out can restart from every checkpoint, and never crash", () => {
    expect(restartAtEach(bmx, course, (run) => bmxAutopilot(run, 0))).toEqual({
      finished: true,
      returns: course.checkpoints.length,
      crashes: 0,
    });
  });
});

// The built-in courses are ridden from every point of their ground in bmx/mode.test.ts.
test("a rider who stops in any valley of a generated course can still finish", () => {
  const { course } = generatedCourse(bmx, 7);
  const valleys = course.ground.filter(([, y], i, all) => y <= all[i - 1]?.[1] && y < all[i + 1]?.[1]);
  expect(valleys.length).toBeGreaterThan(5);
  for (const [x] of valleys) {
    const run = bmx.create({ course, start: { x } });
    const sources = sourcesFor({ mode: bmx, inputs: "autopilot" }, run);
    while (playTick(run, sources));
    expect({ x, finished: isFinished(run) }).toEqual({ x, finished: true });
  }
});

test.each(withGenerated(hover))("$id can be finished after a restart from every gate", ({ course }) => {
  const { length } = course.gates;
  const result = restartAtEach(hover, { ...course, laps: 2 }, hover.autopilot, length);
  expect(result).toMatchObject({ finished: true, returns: length });
});

test.each(withGenerated(rover))(
  "$id can be finished from its widest crater on an empty tank",
  ({ course }) => {
    const [x, z] = course.craters.reduce((widest, crater) => (crater[2] > widest[2] ? crater : widest));
    // With no room in the tank, neither a can nor a perfect landing refills it.
    const run = rover.create({ course, start: { x, z, fuel: 0 }, stats: { tankSize: 0 } });
    const sources = sourcesFor({ mode: rover, inputs: "autopilot" }, run);
    playTick(run, sources);
    expect(run.rules.ledger(run.player).stalls).toBeGreaterThan(0);
    while (playTick(run, sources));
    expect([isFinished(run), run.rules.ledger(run.player).hops]).toEqual([true, 0]);
  },
);
