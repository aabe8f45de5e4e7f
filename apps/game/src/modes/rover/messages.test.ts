import { play, rover } from "hangtime/modes";
import { expect, test } from "vitest";
import { roverCoach } from "./coach.ts";
import { roverCallout, roverRescue } from "./messages.ts";

const route = { mode: "rover", length: 400, halfWidth: 30, fuel: 0 };

/** Each line that `say` has for a drive, in order, as its ticks go by. */
function linesOf(say, course, inputs, start) {
  const lines = new Set();
  play({ mode: rover, setup: { course, start }, inputs }, (run) => lines.add(say(run, run.field[0])));
  return [...lines].filter(Boolean);
}

const drive = (throttle, ticks = 600) => [{ ticks, throttle }];
const walled = (z) => ({ ...route, boulders: [[0, z, 5]] });

test.each([
  ["facing the start", route, drive(1), { heading: Math.PI }, "other way"],
  ["reversing toward the start", route, drive(-1), {}, "other way"],
  [
    "a hop on an empty tank",
    route,
    [...drive(1, 60), { ticks: 1, hop: true }, ...drive(1, 9)],
    {},
    "No fuel",
  ],
  ["driving into a boulder", walled(20), drive(1), {}, "back off with {reverse}"],
  ["reversing into a boulder", walled(-7), drive(-1), {}, "pull off with {drive}"],
  ["driving into the rim", route, drive(1, 900), { heading: Math.PI / 2 }, "back off with {reverse}"],
])("on any route, something is said for %s", (_, course, inputs, start, words) => {
  expect(linesOf(roverRescue, course, inputs, start)).toEqual([expect.stringContaining(words)]);
});

test("nothing is said to a driver who is getting on, or who has no base to reach", () => {
  for (const { course } of rover.courses.slice(0, 2))
    expect(linesOf(roverRescue, course, "autopilot")).toEqual([]);
  expect(linesOf(roverRescue, { mode: "rover" }, drive(1), { heading: Math.PI })).toEqual([]);
});

test("where craters overlap, each holds the rover, as the lesson says", () => {
  const course = { ...route, craters: [20, 23].map((z) => [0, z, 4]) };
  const stalls = linesOf((run, entity) => run.stores.Tank.stalls[entity], course, drive(1, 1800));
  expect(stalls).toEqual([1, 2]);
  expect(linesOf(roverCoach, course, drive(1, 1800))).toContain(
    "Each crater holds you once. Where two overlap, both do",
  );
});

test("the first route says what xylidine is before a can is called by that name", () => {
  const say = (run, entity) =>
    run.events.map((event) => roverCallout(event, run, entity)?.title).find(Boolean) ??
    roverCoach(run, entity);
  const lines = linesOf(say, rover.courses[0].course, "autopilot").filter((line) => /xylidine/i.test(line));
  expect(lines).toEqual([expect.stringContaining("the fuel for one hop"), "Xylidine fuel"]);
});

test.each([
  [0.5, "{left}"],
  [-0.5, "{right}"],
])("a rover that leaves the way at a heading of %s is sent back with %s", (heading, control) => {
  const course = {
    mode: "rover",
    tune: "air",
    length: 300,
    path: [
      [0, 0, 0, 10, -4, -4],
      [0, 400, 0, 10, -4, -4],
    ],
  };
  const lines = linesOf(roverRescue, course, drive(1, 400), { heading, speed: 10 });
  expect(lines[0]).toBe(`Off the way. Steer back with ${control}`);
});
