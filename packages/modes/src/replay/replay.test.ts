import { base64urlnopad } from "@scure/base";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { AXES, BUTTONS } from "../core/command.ts";
import {
  advance,
  bmx,
  enactTrack,
  InputError,
  LIMITS,
  MODES,
  placementOnTrack,
  RULES,
  readLink,
  readReplayFile,
  readScenario,
  recordReplay,
  toCommand,
  toReplayFile,
  verifyReplay,
  writeLink,
  writeReplayFile,
} from "../index.ts";
import { toCommands } from "../internal.ts";
import { keyboardCommands, stickCommands } from "./drivers.test-helper.ts";
import { packCommands, unpackCommands } from "./input-coding.ts";
import { unpackJson } from "./packing.ts";

const MINUTE = 7200;
const seeded = { seed: 1, numRuns: 300 };
const ride = recordReplay(readScenario({ course: "first-air", inputs: "autopilot" }));
const asFile = (replay) => JSON.parse(writeReplayFile(replay));

test("any commands come back from packing as they went in", () => {
  const axis = fc.oneof(
    fc.constantFrom(0, 1, -1),
    fc.integer({ min: -16, max: 16 }).map((n) => n / 16),
  );
  const controls = [...AXES.map((name) => [name, axis]), ...BUTTONS.map((name) => [name, fc.boolean()])];
  const ticks = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 900 }));
  const held = fc.record({ ticks, ...Object.fromEntries(controls) }, { requiredKeys: ["ticks"] });
  const survives = (inputs) => {
    const commands = toCommands(inputs);
    return Buffer.from(unpackCommands(packCommands(commands), commands.length).buffer).equals(
      Buffer.from(commands.buffer),
    );
  };
  fc.assert(fc.property(fc.array(held, { maxLength: 60, size: "max" }), survives), seeded);
  expect(survives([{ ticks: LIMITS.ticks, throttle: 1 }])).toBe(true);
});

describe.each(MODES)("$id", (mode) => {
  const [{ id, course }] = mode.courses;
  const replay = recordReplay(readScenario({ course: id, inputs: "autopilot" }));

  test("a replay verifies after a trip through a file, a compact file, or a link", () => {
    const compact = JSON.parse(JSON.stringify(toReplayFile(replay, { compact: true })));
    for (const copy of [
      readReplayFile(asFile(replay)),
      readReplayFile(compact),
      readLink(writeLink(replay)),
    ]) {
      const { departure, replay: again } = verifyReplay(copy);
      expect([departure, again.result, copy.courseId]).toEqual([undefined, replay.result, id]);
    }
  });

  test("a minute makes a link of at most 500 characters by keyboard, and 2,000 by stick", () => {
    const linkOf = (commands) =>
      writeLink({ ...replay, commands, result: { ...replay.result, ticks: MINUTE } });
    for (let seed = 0; seed < 20; seed++) {
      expect(linkOf(keyboardCommands(seed, MINUTE)).length).toBeLessThanOrEqual(500);
      expect(linkOf(stickCommands(seed, MINUTE)).length).toBeLessThanOrEqual(2000);
    }
  });

  test("under other rules a file still plays from its track, close to where the run went", () => {
    const archived = readReplayFile({ ...asFile(replay), rules: RULES + 1, stats: { aStatSinceRemoved: 1 } });
    expect(() => verifyReplay(archived)).toThrow(/newer physics .* cannot be checked/);
    const [real, enacted] = [mode.create({ course }), mode.create(archived.setup)];
    let worst = 0;
    for (const command of replay.commands) {
      advance(real, command);
      enactTrack(mode, enacted, archived.track, real.tick);
      const [a, b] = [mode.pose(real), mode.pose(enacted)];
      // In ticks of travel, so that it means the same in each mode's units.
      worst = Math.max(
        worst,
        (Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) * 120) / Math.max(20, Math.abs(a.speed)),
      );
      if (real.tick === 1200) expect(b.speed / a.speed).toBeCloseTo(1, 0);
    }
    expect(worst).toBeLessThan(3);
    expect(placementOnTrack(archived.track, Infinity).x).toBeCloseTo(mode.pose(real).x, 1);
  });
});

describe("verifying", () => {
  const departureOf = (change) => verifyReplay(readReplayFile({ ...asFile(ride), ...change })).departure;
  const { inputs, result, course, track } = asFile(ride);

  test("names the second in which altered inputs depart", () => {
    const [first, ...rest] = inputs;
    const altered = [{ ...first, ticks: 250 }, { ticks: 1 }, { ...first, ticks: first.ticks - 251 }, ...rest];
    expect(departureOf({ inputs: altered })).toEqual({
      tick: 360,
      cause: expect.stringContaining("last matched at tick 240"),
    });
  });

  test.each([
    ["lasts", { result: { ...result, ticks: result.ticks - 100 } }],
    ["said not to", { result: { ...result, finished: false } }],
    ["last hash", { result: { ...result, hash: "0".repeat(16) } }],
    ["past the finish", { inputs: [...inputs, { ticks: 5 }] }],
    ["hash differs", { stats: { pedal: 241 } }],
    ["hash differs", { course: { ...course, finish: 17_500 } }],
    ["hashes, not 0", { hashes: [] }],
    ["split times", { splits: [[0, 1]] }],
    ["track of poses", { track: { ...track, every: track.every / 2, ticks: Math.ceil(track.ticks / 2) } }],
    [
      "track of poses",
      { track: asFile(recordReplay(readScenario({ course: "big-sky", inputs: "autopilot" }))).track },
    ],
  ])("catches a false record: %s", (cause, change) => {
    expect(departureOf(change).cause).toContain(cause);
  });
});

describe("a link", () => {
  const link = writeLink(ride, { base: "https://example.com/games/hangtime/?v=2#old", tick: 77 });
  const bare = writeLink(ride);

  test("keeps its base, and survives wrapping and the words around it", () => {
    expect(link).toMatch(/^https:\/\/example\.com\/games\/hangtime\/\?v=2#run2\.[\w.]+&tick=77$/);
    expect(readLink(link).tick).toBe(77);
    for (let at = 1; at < 80; at++) {
      const wrapped = `${bare.slice(0, at)}\r\n${bare.slice(at)}`;
      expect(readLink(`Beat this (${wrapped}).`).result).toEqual(ride.result);
    }
  });

  test("says that it is incomplete wherever it is cut", () => {
    for (let length = 1; length < bare.length; length++)
      expect(() => readLink(bare.slice(0, length))).toThrow(/incomplete/);
  });

  test("holds a course inline unless its name means exactly that course", () => {
    const course = { ...ride.setup.course, name: "<img src=x> \u001b[2J 🚲" };
    const opened = readLink(writeLink({ ...ride, setup: { course }, practice: true }));
    expect([opened.courseId, opened.setup.course, opened.practice]).toEqual([undefined, course, true]);
  });

  test("from other rules still gives its course", () => {
    const opened = readLink(writeLink({ ...ride, rules: 0, setup: { ...ride.setup, stats: { gone: 1 } } }));
    expect(opened.setup).toEqual({ course: bmx.courses[0].course });
    expect(() => verifyReplay(opened)).toThrow(/older physics/);
  });
});

describe("spoilt input gives a replay or a clear refusal", () => {
  /** Anything but an InputError, or text that is not JSON, escapes, and fails the test. */
  function outcomeOf(read) {
    try {
      return verifyReplay(read()).departure ? "departs" : "holds";
    } catch (error) {
      if (error instanceof InputError && error.message.length < 600) return "refused";
      if (error instanceof SyntaxError) return "not JSON";
      throw error;
    }
  }

  const short = recordReplay({ ...ride, commands: keyboardCommands(1, 400) });
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.nat(4), fc.oneof(fc.string({ maxLength: 3 }), fc.stringMatching(/^[\dA-Z]$/))),
    { minLength: 1, maxLength: 3 },
  );
  const spoil = (text, changes) =>
    changes.reduce(
      (sofar, [place, cut, added]) =>
        sofar.slice(0, place % sofar.length) + added + sofar.slice((place % sofar.length) + cut),
      text,
    );

  test("an altered link never passes for another run", () => {
    const fragment = writeLink(short, { base: "" });
    const isSafe = (changes) => {
      const text = spoil(fragment, changes);
      const outcome = outcomeOf(() => readLink(text));
      return (
        outcome === "refused" || (outcome === "holds" && readLink(text).result.hash === short.result.hash)
      );
    };
    fc.assert(fc.property(edits, isSafe), seeded);
  });

  test("an altered or cut file", () => {
    const seen = new Set();
    const texts = [writeReplayFile(short), JSON.stringify(toReplayFile(short, { compact: true }))];
    const reads = (text, changes, kept) =>
      void seen.add(outcomeOf(() => readReplayFile(JSON.parse(spoil(text, changes).slice(0, kept)))));
    fc.assert(
      fc.property(
        fc.constantFrom(...texts),
        edits,
        fc.option(fc.nat(1500), { nil: undefined, freq: 2 }),
        reads,
      ),
      { seed: 1, numRuns: 1500 },
    );
    expect([...seen].sort()).toEqual(["departs", "holds", "not JSON", "refused"]);
  });

  test("a file with any value in any field", () => {
    const file = asFile(short);
    const refusesOrReads = (field, value) =>
      void outcomeOf(() => readReplayFile({ ...file, [field]: value }));
    fc.assert(fc.property(fc.constantFrom(...Object.keys(file)), fc.jsonValue(), refusesOrReads), seeded);
  });

  test("random bytes as packed inputs or a packed track", () => {
    const file = asFile(short);
    const reads = (bytes, ticks) => {
      const packed = base64urlnopad.encode(bytes);
      outcomeOf(() => readReplayFile({ ...file, inputs: { ticks, packed } }));
      expect(outcomeOf(() => readReplayFile({ ...file, track: { ...file.track, packed } }))).toBe("refused");
    };
    fc.assert(fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), fc.nat(2000), reads), seeded);
  });

  test("oversized input is refused at the limit, not after unpacking it all", () => {
    const bomb = base64urlnopad.encode(deflateSync(new Uint8Array(12_000_000), { level: 1 }));
    // The rubbish after the bomb would be the complaint of a reader that got that far.
    expect(() => unpackJson(`${bomb.slice(0, -100 - (bomb.length % 4))}${"_".repeat(400)}`, "link")).toThrow(
      /more than 10 MB/,
    );
    expect(() => readLink(`#run1.${"a".repeat(LIMITS.fileBytes)}`)).toThrow(/longer than the limit/);
    const endless = new Uint32Array(LIMITS.ticks + 1).fill(toCommand({ throttle: 1 }));
    const link = writeLink({ ...ride, commands: endless, result: { ...ride.result, ticks: endless.length } });
    expect(() => readLink(link)).toThrow(/result\.ticks: 4320001 is outside/);
  });
});

test("a run of hours keeps a bounded track, which still ends where the run did", () => {
  const course = {
    mode: "bmx",
    ground: [
      [0, 0],
      [1, 0],
    ],
  };
  const replay = recordReplay(
    readScenario({ course, start: { speed: 506 }, inputs: [{ ticks: 900_001, throttle: 1 }] }),
  );
  const { track } = readReplayFile(asFile(replay));
  expect(track.rows[0].length).toBeLessThan(72_002);
  for (const tick of [450_007, 900_001])
    expect(placementOnTrack(track, tick).x).toBeCloseTo((506 * tick) / 120, 1);
});
