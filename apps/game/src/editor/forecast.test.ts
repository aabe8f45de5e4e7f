import fc from "fast-check";
import { advance, bmx, bmxAutopilot, createBmxRun } from "hangtime/modes";
import { createGround } from "hangtime/vehicles";
import { expect, test } from "vitest";
import { deletePart, movePart } from "./edits.ts";
import { createForecast, extendForecast, reviseForecast } from "./forecast.ts";
import { reshapedBetween } from "./history.ts";

const { course } = bmx.courses[0];

function completed(forecast, of) {
  extendForecast(forecast, of, Infinity, Infinity);
  return forecast;
}

test("the flights are those of a real run, however thinly it is sliced", () => {
  const run = createBmxRun({ course });
  const autopilot = bmxAutopilot(run, 0);
  const forecast = createForecast(course);
  const places = [];
  while (run.stores.Transform.x[run.player] < course.ground.at(-1)[0]) {
    advance(run, autopilot());
    for (const event of run.events) if ("x" in event) places.push(event.x);
    extendForecast(forecast, course, Infinity, 0);
  }
  expect(places.length).toBeGreaterThan(4);
  expect(forecast.flights.flatMap(({ launch, landingX }) => [launch.x, landingX])).toEqual(places);
});

test("picking up from just before an edit gives what starting again would", () => {
  const index = fc.nat(course.ground.length - 1);
  const nudge = fc.integer({ min: -150, max: 150 });
  const property = fc.property(index, nudge, nudge, fc.boolean(), (i, across, up, removes) => {
    const [x, y] = course.ground[i];
    const part = { kind: "point", index: i };
    const edited = removes
      ? deletePart(course, part).course
      : movePart(course, part, { x: x + across, y: y + up + 0.5 }).course;
    const [left, right] = reshapedBetween(course, edited);
    const [before, after] = [createGround(course.ground), createGround(edited.ground)];
    for (const outside of [left - 1, right + 1].filter(Number.isFinite))
      expect(after.heightAt(outside)).toBe(before.heightAt(outside));

    const forecast = completed(createForecast(course), course);
    reviseForecast(forecast, edited, left);
    expect(completed(forecast, edited).flights).toEqual(completed(createForecast(edited), edited).flights);
  });
  fc.assert(property, { seed: 3, numRuns: 25 });
});
