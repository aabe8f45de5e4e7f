import { expect, test } from "vitest";
import { advance, digest, hover, toCommand } from "../index.ts";

test("a ride into a rock that is met twice in a step ends as stored ones do", () => {
  const run = hover.create({ course: { mode: "hover", rocks: [[3, 60, 29]] } });
  while (run.tick < 600) advance(run, toCommand({ throttle: 1 }));
  expect(digest(run)).toBe("a48963517ecaaea7");
});
