import { expect, test } from "vitest";
import { createHintPacer } from "./pacing.ts";

/** What is shown as each line is offered, at its time in seconds. */
function shownFor(...offers) {
  const pace = createHintPacer();
  return offers.map(([seconds, line]) => pace(line, 120 * seconds));
}

test("a new line shows at once, and stays to be read when the coach goes back or falls silent", () => {
  expect(shownFor([1, "Steer"], [2, "Hop"], [2.1, "Steer"], [4, undefined], [4.5, "Steer"])).toEqual([
    "Steer",
    "Hop",
    "Hop",
    "Hop",
    "Steer",
  ]);
});

test("a retry or a rewind does not keep a line from later in the run", () => {
  expect(shownFor([1, "Steer"], [9, "Hop"], [2, "Steer"], [3, "Hop"], [0, "Go"], [0.1])).toEqual([
    "Steer",
    "Hop",
    "Steer",
    "Hop",
    "Go",
    undefined,
  ]);
});
