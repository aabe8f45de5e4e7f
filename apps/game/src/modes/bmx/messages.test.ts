import {
  advance,
  bmx,
  bmxAutopilot,
  generatedCourse,
  isFinished,
  LOOP_POINTS,
  toCommand,
} from "hangtime/modes";
import { expect, test, vi } from "vitest";
import { airCount } from "../../hud/air.ts";
import { outlookOf } from "./landing-mark.ts";
import { bmxCallout } from "./messages.ts";
import { landingOf } from "./readings.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const FLAT = {
  mode: "bmx",
  tune: "air",
  ground: [
    [0, 0],
    [9000, 0],
  ],
};
/** A ramp, with over a second of air after it. */
const JUMP = {
  ...FLAT,
  ground: [
    [0, 0],
    [100, 0, 40],
    [300, 150, 2],
    [1500, -100, 100],
    [9000, -100],
  ],
};

/** What is called out in four seconds, or `ticks`. */
function callsOn(course, speed, drive = () => ({}), ticks = 480) {
  const run = bmx.create({ course, start: { speed } });
  const calls = [];
  while (run.tick < ticks && !isFinished(run)) {
    advance(run, toCommand(drive(run)));
    calls.push(...run.events.flatMap((event) => bmxCallout(event, run, run.player) ?? []));
  }
  return calls;
}

const grabsInAir = ({ stores, player }) => ({ hop: stores.Airborne.on[player] === 1 });

test.each([
  ["Hit the wall", { ...FLAT, walls: [[200, 60]] }, 500],
  [
    "Wall",
    {
      mode: "bmx",
      ground: [
        [0, 0],
        [200, 0, 0],
        [201, 300, 0],
        [900, 300],
      ],
    },
    500,
  ],
  ["Into the gap", { ...FLAT, gaps: [[200, 900]] }, 500],
  ["Too slow for the loop", { ...FLAT, loops: [[50, 120]] }, 480],
  ["Still grabbing", JUMP, 800, grabsInAir],
  [expect.stringMatching(/^\d+° off$/), JUMP, 800],
  ["Caught by the storm", generatedCourse(bmx, 1, "endless").course, 0, () => ({ throttle: -1 }), 1200],
])("a ride that ends badly says %s", (title, ...ride) => {
  expect(callsOn(...ride)[0]).toMatchObject({ title, tone: "bad" });
});

test("a loop is called out", () => {
  expect(callsOn({ ...FLAT, loops: [[50, 100]] }, 800)).toMatchObject([
    { title: "Loop", detail: `+${LOOP_POINTS}`, tone: "good" },
  ]);
});

function scored(score, landing) {
  const events = [{ type: "land", entity: 0, perfect: false, quality: 0.9, ...landing }];
  const event = { type: "score", entity: 0, points: 1240, chain: 1, tricks: [], ...score };
  return bmxCallout(event, { events }, 0);
}

test("a score names the best trick, the points, the chain, the landing and the other tricks", () => {
  const tricks = [
    { name: "no-hander", count: 1, worth: 0.1, isStale: true },
    { name: "backflip", count: 2, worth: 4, isStale: false },
    { name: "ring", count: 2, worth: 1, isStale: false },
  ];
  expect(scored({ tricks, chain: 3 }, { perfect: true })).toEqual({
    title: "Double Backflip",
    detail: "+1,240 at ×3 · Perfect\n2 Rings · Stale No-hander",
    tone: "good",
  });
  expect(scored({ tricks: tricks.slice(0, 1) })).toEqual({
    title: "Stale No-hander",
    detail: "+1,240 · Clean",
    tone: "plain",
  });
  expect(scored({}, { quality: 0.3 })).toEqual({ title: "Rough landing", detail: "+1,240", tone: "plain" });
});

test("over a whole course, each flight is called once, and the points called add up to the score", () => {
  const run = bmx.create({ course: bmx.courses.find(({ id }) => id === "lift-off").course });
  const autopilot = bmxAutopilot(run);
  let called = 0;
  while (!isFinished(run)) {
    advance(run, autopilot());
    const calls = run.events.flatMap((event) => bmxCallout(event, run, run.player) ?? []);
    expect(calls.length).toBeLessThan(2);
    for (const { detail } of calls) called += Number(detail.match(/\+([\d,]+)/)[1].replaceAll(",", ""));
  }
  expect(called).toBeGreaterThan(1000);
  expect(called).toBe(run.stores.Race.score[run.player]);
});

test("the counter runs late in a long flight, and only on an air course", () => {
  let flown = 0;
  const countsOn = (course) => {
    const counts = [];
    callsOn(course, 800, (run) => {
      if (run.stores.Airborne.on[run.player]) flown = run.stores.Airborne.seconds[run.player];
      counts.push(airCount(run, run.player));
      return {};
    });
    return counts;
  };
  const counts = countsOn(JUMP);
  expect(counts.find(Boolean)).toMatch(/^0\.9\d s$/);
  expect(counts.findLast(Boolean)).toBe(`${flown.toFixed(2)} s`);
  expect(counts.at(-1)).toBeUndefined();
  expect(countsOn({ ...JUMP, tune: "classic" }).filter(Boolean)).toEqual([]);
});

test("the landing mark warns of a gap at once, and of a held grab only near the ground", () => {
  const outlooksOn = (course) => {
    const seen = new Set();
    callsOn(
      course,
      800,
      (run) => {
        const landing = landingOf(run, run.player);
        if (landing)
          seen.add(
            `${run.stores.Bmx.grab[run.player] > 0 ? "grabbing" : "holding on"}: ${outlookOf(run, run.player, landing)}`,
          );
        return grabsInAir(run);
      },
      300,
    );
    return [...seen];
  };
  expect(outlooksOn(JUMP)).toEqual(["holding on: askew", "grabbing: askew", "grabbing: let go"]);
  expect(outlooksOn({ ...JUMP, gaps: [[400, 3000]] })).toEqual(["holding on: hazard", "grabbing: hazard"]);
});
