import { advance, bmx } from "hangtime/modes";
import { expect, test } from "vitest";
import { crestAhead } from "./crest.ts";

test("the red mark is at the launch speed of the next crest that can launch", () => {
  const { ground } = bmx.create({
    course: {
      mode: "bmx",
      ground: [
        [0, 0],
        [500, 0],
        [700, 100, 20],
        [1100, -100],
      ],
    },
  });
  expect(crestAhead(ground, 0, 900, 900, 620)).toEqual({ x: 680, launchSpeed: Math.sqrt(620 * 1.25 * 40) });
  expect([crestAhead(ground, 0, 600, 900, 620), crestAhead(ground, 721, 900, 900, 620)]).toEqual([
    undefined,
    undefined,
  ]);
});

const flatWith = (pieces) => ({
  mode: "bmx",
  tune: "air",
  ground: [
    [0, 0],
    [700, 0, 20],
    [2000, -1],
  ],
  ...pieces,
});
const markOn = (course) => crestAhead(bmx.create({ course }).ground, 0, 900, Infinity, 620);

test("the edge of a gap launches at any speed, and a wall hides the crest behind it", () => {
  expect(markOn(flatWith({ gaps: [[300, 400]] }))).toEqual({ x: 300, launchSpeed: 0 });
  expect([markOn(flatWith({})).x, markOn(flatWith({ walls: [[300, 50]] }))]).toEqual([680, undefined]);
});

test("before a loop, the mark parts the speeds that get round from those that fall", () => {
  const course = flatWith({ loops: [[1, 100]] });
  const outcomes = [0.99, 1.01].map((share) => {
    const run = bmx.create({
      course,
      start: { speed: share * markOn(course).launchSpeed },
      stats: { drag: 0 },
    });
    while (run.tick < 600 && !run.events.some(({ type }) => type === "loop" || type === "launch"))
      advance(run, 0);
    return run.events[0].type;
  });
  expect(outcomes).toEqual(["launch", "loop"]);
});
