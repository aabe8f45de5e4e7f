import { expect, test } from "vitest";
import { contestOf, readCourse, rover } from "../../index.ts";

const point = (x, z) => [x, z, 0, 10];
const ROUTE = { mode: "rover", tune: "air", path: [point(0, 0), point(0, 400)], length: 380 };
const FORK = [point(0, 100), point(60, 200), point(0, 300)];
const RIDGE = { x: 0, z: 9, heading: 0, length: 5, height: 1, before: 9, after: 9, sharp: 1 };

test.each(
  [
    [{ path: [point(0, 0)] }, "path: give two points or more"],
    [
      { path: [point(0, 0), [0, 9]] },
      "path[1]: expected [x, z, y, halfWidth] or [x, z, y, halfWidth, left, right]",
    ],
    [{ path: [point(0, 0), [0, 400, 0, 1]] }, "path[1][3]: halfWidth is 1, outside 4 to 200"],
    [{ path: [point(0, 0), point(0, 0.5)] }, "path[1]: it is less than 1 m from the point before it"],
    [{ path: [point(0, -9000), point(0, 9000)] }, "path: 18000 m with its forks is past the limit of 10000"],
    [{ path: undefined, ridges: [RIDGE] }, "ridges: it needs a path"],
    [{ tune: undefined }, 'tune: a route with a path needs the tune "air"'],
    [{ halfWidth: 20 }, "halfWidth: a route with a path takes its width and its ground from that"],
    [{ length: 401 }, "length: 401 is past the end of the path, at 400"],
    [{ forks: [FORK.slice(0, 2)] }, "forks[0]: it must begin and end on the path"],
    [{ forks: [FORK.toReversed()] }, "forks[0]: it must join the path further on than it left"],
    [{ forks: [FORK], checkpoints: [50, 200] }, "checkpoints[1]: forks[0] goes round it"],
    [{ ridges: [{ ...RIDGE, before: 0 }] }, "ridges[0].before: 0 is outside 1 to 500"],
    [{ bowls: Array(1001).fill([0, 0, 5, 1, 1]) }, "bowls: 1001 items is past the limit of 1000"],
    [{ bowls: Array(300).fill([0, 0, 5, 1, 1]) }, "too crowded: 300"],
    [{ boulders: [[0, 50, 1, 0]] }, "boulders[0][3]: a height of 0 is not above 0"],
    [
      { path: [point(70, 0), point(70, 400)], boulders: [[70, 0, 2]] },
      "boulders[0]: it covers the start, at x = 70",
    ],
    [{ light: "noon" }, "light: expected"],
  ].map(([change, message]) => [message, change]),
)("%s", (message, change) => {
  expect(() => readCourse({ ...ROUTE, ...change })).toThrow(message);
});

test("the light, the soil and the landmark are no part of a contest, and the ground is", () => {
  const contest = (change) =>
    contestOf({ mode: rover, setup: { course: readCourse({ ...ROUTE, ...change }).course } });
  const landmark = { kind: "dish", x: 50, z: 50, heading: 0, size: 9 };
  expect(contest({ light: "dusk", soil: "glass", landmark })).toBe(contest({}));
  expect(contest({ ridges: [RIDGE] })).not.toBe(contest({}));
});
