import fc from "fast-check";
import { advance, bmx, bmxAutopilot, createBmxRun, generatedCourse, groundOf } from "hangtime/modes";
import { expect, test } from "vitest";
import { deletePart, movePart } from "../course/edits.ts";
import { changeBetween } from "../course/history.ts";
import { allParts, placeOf } from "../course/parts.ts";
import { createForecasts, extendForecast, revised, sampleAt } from "./forecast.ts";
import { outcomeAt } from "./words.ts";

const classic = bmx.courses[0].course;
const air = generatedCourse(bmx, 5, "air").course;

function completed(forecast, course) {
  extendForecast(forecast, course, Infinity, Infinity);
  return forecast;
}

const forecastsOf = (course) => createForecasts(course).map((each) => completed(each, course));

test.each([
  ["a classic course", classic, 1],
  ["an air course", air, 2],
  ...["Canyon", "Harbour", "Glacier"].map((set) => [
    set,
    bmx.courses.findLast((each) => each.set === set).course,
    2,
  ]),
])("on %s, the flights are those of a real run, however thinly it is sliced", (_, course, riders) => {
  const forecasts = createForecasts(course);
  expect(forecasts).toHaveLength(riders);
  let compared = 0;
  for (const forecast of forecasts) {
    const run = createBmxRun({ course });
    const autopilot = bmxAutopilot(run, forecast.rider.skills);
    const places = [];
    while (run.stores.Race.finishTick[run.player] + run.stores.Bmx.stranded[run.player] === 0) {
      advance(run, autopilot());
      for (const { type, x } of run.events)
        if (type === "launch" || (places.length % 2 === 1 && (type === "land" || type === "crash")))
          places.push(x);
      extendForecast(forecast, course, Infinity, 0);
    }
    const forecasted = forecast.flights.flatMap(({ launch, landing }) => [launch.x, landing.x]);
    expect(forecasted.slice(0, places.length)).toEqual(places);
    compared += places.length;
  }
  expect(compared).toBeGreaterThan(4);
});

test("picking up from before an edit gives what starting again would", () => {
  const nudge = fc.integer({ min: -150, max: 150 });
  const edits = fc.tuple(fc.constantFrom(classic, air, air), fc.nat(), nudge, nudge, fc.boolean());
  const property = fc.property(edits, ([course, pick, across, up, removes]) => {
    const parts = allParts(course);
    const part = parts[pick % parts.length];
    const { x, y } = placeOf(course, part);
    const edited = (removes ? deletePart(course, part) : movePart(course, part, { x: x + across, y: y + up }))
      .course;
    const change = changeBetween(course, edited);
    fc.pre(change !== undefined);
    const [before, after] = [groundOf(course), groundOf(edited)];
    for (const outside of [change.left - 1, change.right + 1].filter(Number.isFinite))
      expect(after.heightAt(outside)).toBe(before.heightAt(outside));

    const logOf = ({ flights, notes, samples }) => JSON.stringify([flights, notes, samples]);
    const resumed = forecastsOf(course).map((each) => completed(revised(each, edited, change.left), edited));
    expect(resumed.map(logOf)).toEqual(forecastsOf(edited).map(logOf));
  });
  fc.assert(property, { seed: 3, numRuns: 15 });
});

const level = {
  mode: "bmx",
  tune: "air",
  ground: [
    [0, 0],
    [6000, 0],
  ],
};
const jump = {
  ...level,
  ground: [
    [0, 0],
    [2000, 0],
    [2240, 95, 4],
    [2900, -100],
    [6000, -100],
  ],
};
const outcomes = (course, kind, deck) =>
  forecastsOf(course).map((each) => outcomeAt(each, course, { kind, index: 0, deck }));
const peakOf = ({ flights }) => flights[0].trail.reduce((best, place) => (place.y > best.y ? place : best));

test.each([
  ["gaps", [2000, 2600], "Falls in"],
  ["walls", [2000, 80], "Hits it"],
  ["loops", [2000, 400], "Too slow"],
])("a rider whom one of the %s stops starts again from rest past it", (kind, piece, words) => {
  const course = { ...level, [kind]: [piece] };
  expect(outcomes(course, kind)).toEqual([words, words]);
  const [plain] = forecastsOf(course);
  expect(plain.notes).toHaveLength(1);
  const next = plain.samples.find(({ x }) => x > 2000);
  expect(next.x).toBeGreaterThan(kind === "gaps" ? 2600 : 2000);
  expect(next.speed).toBeLessThan(sampleAt(plain, 1990).speed / 2);
  expect(sampleAt(plain, 5900).x).toBeGreaterThan(5800);
});

test("a loop is gone round, or dropped from in a flight", () => {
  expect(outcomes({ ...level, loops: [[2000, 45]] }, "loops")[0]).toMatch(/^Round at \d+$/);
  const drops = [60, 80, 100, 120, 140, 160].flatMap(
    (radius) => forecastsOf({ ...level, loops: [[2000, radius]] })[0].flights,
  );
  expect(drops.length).toBeGreaterThan(0);
  for (const drop of drops)
    expect(drop).toMatchObject({ crashed: true, launch: { y: expect.toSatisfy((y) => y > 60) } });
});

test("mud takes speed, and a pad gives it", () => {
  const gain = (kind) => {
    const [before, after] = outcomes({ ...level, [kind]: [[2000, 2300]] }, kind)[0].split(" → ");
    return after - before;
  };
  expect(gain("mud")).toBeLessThan(-50);
  expect(gain("pads")).toBeGreaterThan(50);
});

test("a ring and a deck that only a pop reaches are met by the pumping rider alone, and wind lifts a flight", () => {
  const [plain, pumping] = forecastsOf(jump);
  const { x, y } = peakOf(pumping);
  expect(outcomes({ ...jump, rings: [[x, y, 10]] }, "rings")).toEqual(["Misses it", "Goes through"]);
  const height = (peakOf(plain).y + y) / 2;
  const decked = {
    ...jump,
    decks: [
      {
        points: [
          [2300, height],
          [3600, height],
        ],
        pads: [[3300, 3500]],
      },
    ],
  };
  expect(outcomes(decked, "decks")).toEqual(["Misses it", "Lands on it"]);
  expect(outcomes(decked, "pads", 0)).toEqual(["Misses it", expect.stringContaining("→")]);
  const [blown] = forecastsOf({ ...jump, winds: [[2200, 3500, 0, 300]] });
  expect(peakOf(blown).y).toBeGreaterThan(peakOf(plain).y + 5);
});

test("a forecast gets past ground that cannot be climbed, and says so", () => {
  const [plain] = forecastsOf({
    mode: "bmx",
    ground: [
      [0, 0],
      [300, 0, 0],
      [320, 900, 0],
      [2000, 900],
    ],
  });
  expect(plain.notes).toMatchObject([{ failed: true }]);
  expect(sampleAt(plain, 1900).x).toBeGreaterThan(1800);
});
