import { expect, test } from "vitest";
import { cupStandings } from "../index.ts";

const table = (...races) => cupStandings(races).map(({ rider, place, points }) => [rider, place, points]);

test("points go by place, a dead heat shares them, and a rider who does not finish gets none", () => {
  expect(table([300, 100, 0, 300, 400])).toEqual([
    [1, 1, 10],
    [0, 2, 7],
    [3, 2, 7],
    [4, 4, 3],
    [2, 5, 0],
  ]);
  expect(table()).toEqual([]);
});

test("equal points are split by total time", () => {
  expect(table([100, 101], [110, 100])).toEqual([
    [1, 1, 17],
    [0, 2, 17],
  ]);
  expect(
    cupStandings([
      [100, 101],
      [110, 100],
    ])[0].scores,
  ).toEqual([7, 10]);
});
