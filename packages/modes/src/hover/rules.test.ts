import { findDesync } from "hangtime/sim";
import { expect, test } from "vitest";
import { advance, hover, isFinished, LIMITS, play, readScenario } from "../index.ts";

const gate = (z, x = 0) => ({ x, z, heading: 0, width: 14 });

function race(course, inputs, more = {}) {
  const events = [];
  const run = play(readScenario({ course: { mode: "hover", ...course }, inputs, ...more }), (each) =>
    events.push(...each.events),
  );
  return { run, events, types: events.map(({ type }) => type), ...hover.pose(run), ...hover.summary(run) };
}

test("checkpoints keep counting over the laps, and lap times add up to the race", () => {
  const { run, events, bestLapTicks } = race({ gates: [gate(40), gate(80)], laps: 2 }, "autopilot");
  expect(events.filter(({ type }) => type === "checkpoint").map(({ index }) => index)).toEqual([0, 1, 2, 3]);
  const laps = events.filter(({ type }) => type === "lap").map(({ ticks }) => ticks);
  expect([laps[0] + laps[1], Math.min(...laps)]).toEqual([run.tick, bestLapTicks]);
});

test("reversing over the line and crossing it again is no lap", () => {
  const shuttle = [
    { ticks: 150, throttle: 1 },
    { ticks: 480, throttle: -1 },
    { ticks: 400, throttle: 1 },
  ];
  expect(race({ gates: [gate(5)] }, shuttle.slice(0, 2)).z).toBeLessThan(0);
  const { z, laps } = race({ gates: [gate(5)] }, shuttle);
  expect([z > 5, laps]).toEqual([true, 1]);
});

test("a skipped gate is a miss, and nothing counts until it is passed", () => {
  const { run, events } = race({ gates: [gate(20), gate(40, 12), gate(60)], laps: 1 }, [
    { ticks: 600, throttle: 1 },
  ]);
  expect(events).toMatchObject([
    { type: "checkpoint", index: 0 },
    { type: "miss", gate: 1 },
  ]);
  const autopilot = hover.autopilot(run);
  while (!isFinished(run) && run.tick < 5000) advance(run, autopilot());
  expect([isFinished(run), run.stores.Laps.missed[run.player]]).toEqual([true, 0]);
});

test("no speed jumps a gate", () => {
  expect(
    race({ gates: [gate(500), gate(510), gate(520)], laps: 1 }, [{ ticks: 9 }], { start: { speed: 5e4 } })
      .laps,
  ).toBe(1);
});

test("the checkpoint button stands the bike at its last gate, once a press", () => {
  const { types, z, gates } = race({ gates: [gate(20), gate(900)] }, [
    { ticks: 500, throttle: 1 },
    { ticks: 30, checkpoint: true },
  ]);
  expect([types, z, gates]).toEqual([["checkpoint", "return"], 21, 1]);
});

test("a race has an edge, and a free ride goes on to the coordinate limit", () => {
  const away = [[{ ticks: 120 }], { start: { z: LIMITS.coordinate - 5e4, speed: 1e6 } }];
  expect(race({}, ...away).z).toBe(LIMITS.coordinate);
  expect(race({ gates: [gate(60)] }, [{ ticks: 120 }], { start: { speed: -1e4 } }).z).toBe(-1000);
});

test("rivals ride the other four bikes, and a player who waits comes last", () => {
  const { run, place, types } = race({ gates: [gate(60)], laps: 1 }, [{ ticks: 900 }], {
    rivals: true,
    bike: "scout",
  });
  expect(run.bikes).toEqual(["scout", "racer", "cruiser", "stunt", "sparrow"]);
  expect([types.filter((type) => type === "finish").length, place]).toEqual([4, 5]);
});

test("five bikes squeezing through one gate pass the sync test", () => {
  const course = { mode: "hover", gates: [{ ...gate(12), width: 3 }] };
  const bumped = new Set();
  const desync = findDesync({
    create: () => hover.create({ course, rivals: true, start: { speed: 5 } }),
    advance(run) {
      advance(run, hover.autopilot(run)());
      for (const { type, entity } of run.events) if (type === "bump") bumped.add(entity);
    },
    ticks: 200,
  });
  expect([desync, bumped.size]).toEqual([undefined, 5]);
});
