import { expect, test } from "vitest";
import { bmx, createBmxRun } from "./bmx/index.ts";
import { toCommand, writeControls } from "./core/command.ts";
import { advance } from "./core/play.ts";
import { createHoverRun, hover } from "./hover/index.ts";
import { createRoverRun, rover } from "./rover/index.ts";

const FULL_THROTTLE = toCommand({ throttle: 1 });

/** Where each vehicle is after ten seconds, and all that the rules have made of it. */
function outcomes(run) {
  for (const vehicle of run.field) writeControls(run.stores.Controls, vehicle, FULL_THROTTLE);
  while (run.tick < 1200) advance(run, FULL_THROTTLE);
  return run.field.map((vehicle) => run.columns.map((column) => column[vehicle]));
}

test.each([
  ["bmx", bmx, createBmxRun, [{ x: 0 }, { x: 900 }, { x: 2500, speed: 300 }]],
  ["rover", rover, createRoverRun, [{ x: 0 }, { x: 5, fuel: 10 }, { z: 200, speed: 9 }]],
  ["hover", hover, createHoverRun, [{ x: 0 }, { x: 60 }, { x: -60, speed: 9 }]],
])("in %s, each of several vehicles fares exactly as it would alone", (_, mode, create, starts) => {
  const setup = { course: mode.courses[0].course, stats: { drag: 0.1 } };
  const [start, ...others] = starts;
  const alone = starts.flatMap((each) => outcomes(create({ ...setup, start: each })));
  expect(outcomes(create({ ...setup, start }, { others }))).toEqual(alone);
});
