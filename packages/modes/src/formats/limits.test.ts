import { base58xmr } from "@scure/base";
import { deflateSync, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import {
  kindOfFile,
  LIMITS,
  parseJson,
  readCourse,
  readLink,
  readReplayFile,
  readScenario,
  recordReplay,
  verifyReplay,
  writeLink,
  writeReplayFile,
} from "../index.ts";
import { unpackJson } from "../replay/packing.ts";

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe.each([
  ["boulders", (count) => ({ mode: "rover", boulders: many(count, () => [0, 9, 1]) })],
  [
    "cans and craters",
    (count) => ({ mode: "rover", cans: [[1, 9]], craters: many(count - 1, () => [0, 9, 1]) }),
  ],
  ["craters of every size", (count) => ({ mode: "rover", craters: many(count, (i) => [5, 5, 1 + i * i]) })],
  ["rocks", (count) => ({ mode: "hover", rocks: many(count, () => [9, 9, 1]) })],
  ["ground points", (count) => ({ mode: "bmx", ground: many(count, (i) => [i / 1000, 0]) })],
])("a heap of %s", (_, heapOf) => {
  test("is read up to the limit, and refused past it with its place", () => {
    expect(readCourse(heapOf(LIMITS.crowding)).course).toEqual(heapOf(LIMITS.crowding));
    expect(() => readCourse(heapOf(LIMITS.crowding + 1))).toThrow(
      /too crowded: 251 .* near x = .* limit of 250/,
    );
  });

  test("opens in a short run, and is refused in a long one, from a scenario or a link", () => {
    const course = heapOf(4 * LIMITS.crowding);
    const replay = recordReplay(readScenario({ course, inputs: [{ ticks: 10 }] }));
    expect(verifyReplay(readLink(writeLink(replay))).departure).toBeUndefined();
    const ticks = LIMITS.ticks / 2;
    expect(() => readScenario({ course, inputs: [{ ticks }] })).toThrow(/course: too crowded.*limit of 500/);
    const long = { ...replay, commands: new Uint32Array(ticks), result: { ...replay.result, ticks } };
    expect(() => readLink(writeLink(long))).toThrow("too crowded");
  });
});

test.each([{ pickupRadius: 1e5 }, { topSpeed: 1e6 }])(
  "with %j, objects that are far apart are a crowd",
  (stats) => {
    const scenario = { course: { mode: "rover", cans: many(600, (i) => [0, 10 * i]) }, inputs: "autopilot" };
    expect(readScenario(scenario).setup.course.cans).toHaveLength(600);
    expect(() => readScenario({ ...scenario, stats })).toThrow("too crowded");
  },
);

test("deep nesting is refused before it is parsed, and brackets in a string are no nesting", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(JSON.stringify(parseJson(nested(LIMITS.nesting)))).toBe(nested(LIMITS.nesting));
  expect(() => parseJson(nested(LIMITS.nesting + 1))).toThrow("nested too deeply");
  const packed = base58xmr.encode(deflateSync(strToU8(nested(100_000))));
  expect(() => unpackJson(packed, "link", base58xmr)).toThrow("nested too deeply");
  const name = `\\"${"[".repeat(150)}`;
  expect(parseJson(JSON.stringify({ name }))).toEqual({ name });
});

test.each([
  [
    {
      mode: "rover",
      length: 50,
      boulders: [
        [30, 0, 1],
        [0, -2, 80],
      ],
    },
    "boulders[1]",
  ],
  [{ mode: "hover", gates: [{ x: 0, z: 9, heading: 0, width: 60 }], rocks: [[3, 0, 20]] }, "rocks[0]"],
])("a start inside something solid is refused, unless the run starts elsewhere", (course, field) => {
  expect(() => readCourse(course)).toThrow(`${field}: it covers the start, at x = 0, z = 0`);
  expect(() => readScenario({ course, inputs: [] })).toThrow(`course.${field}: it covers the start`);
  expect(readScenario({ course, start: { z: 100 }, inputs: [] }).setup.start).toEqual({ z: 100 });
});

test.each([
  '{ "course": "tranquility", "start": { "x": -0.0, "heading": -0 }, "inputs": [{ "ticks": 300, "throttle": 1 }] }',
  '{ "course": { "mode": "bmx", "ground": [[-0, -0], [900, -0]] }, "stats": { "minSpeed": -0 }, "inputs": [{ "ticks": 300 }] }',
  '{ "course": { "mode": "hover", "gates": [{ "x": -0, "z": -9, "heading": -0, "width": 9 }] }, "rivals": true, "inputs": [{ "ticks": 300 }] }',
])("a run with -0 in its set-up is the run that is recorded: %s", (text) => {
  const scenario = readScenario(JSON.parse(text));
  const stored = readReplayFile(JSON.parse(writeReplayFile(recordReplay(scenario))));
  expect([stored.setup, verifyReplay(stored).departure]).toEqual([scenario.setup, undefined]);
});

test.each([
  [{}, undefined],
  [[], undefined],
  [null, undefined],
  [{ name: "hangtime", version: "1.0.0", rules: {}, mode: "production" }, undefined],
  [{ mode: "hover" }, "course"],
  [{ mdoe: "bmx", ground: [] }, "course"],
  [{ cuorse: "first-air", inputs: [] }, "scenario"],
  [{ course: "first-air", result: {} }, "replay"],
])("%j is a %s", (json, kind) => {
  expect(kindOfFile(json)).toBe(kind);
});
