import { createTimeline, hash, recordedCommands, recordTick, seek } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import {
  advance,
  bmx,
  elapsedTicks,
  enactTrack,
  hover,
  isFinished,
  LIMITS,
  MODES,
  placeInRace,
  placementOnTrack,
  play,
  playTick,
  readLink,
  readReplayFile,
  readScenario,
  recordReplay,
  rover,
  sourcesFor,
  splitsOf,
  toCommand,
  toReplayFile,
  verifyReplay,
  writeLink,
} from "./index.ts";
import { keyboardCommands } from "./replay/drivers.test-helper.ts";

const GO = toCommand({ throttle: 1 });

/** Each seat's autopilot, after a wait that grows with the seat, and with one press of the checkpoint button. */
function staggered(mode, run) {
  return run.seats.map((_, seat) => {
    const autopilot = mode.autopilot(run, seat);
    return () => {
      if (run.tick === 900 + 100 * seat) return toCommand({ checkpoint: true });
      return run.tick < 240 * seat ? 0 : autopilot();
    };
  });
}

describe.each(MODES)("$id", (mode) => {
  const [{ id, course }] = mode.courses;
  const setup = { course, seats: 3 };
  const run = mode.create(setup);
  const sources = staggered(mode, run);
  const timeline = createTimeline(run, 3);
  const events = [];
  const hashes = [];
  while (playTick(run, sources)) {
    recordTick(timeline, run, run.commands);
    events.push(...run.events.map((event) => ({ event, seenAt: run.tick })));
    if (run.tick === 1234) hashes.push(hash(run));
  }
  const replay = recordReplay({ mode, courseId: id, setup, commands: recordedCommands(timeline) });
  const eventsOf = (seat, type) =>
    events.map(({ event }) => event).filter((each) => each.entity === run.seats[seat] && each.type === type);

  test("each seat has its own checkpoints, finish, clock and place", () => {
    const clocks = [0, 1, 2].map((seat) => elapsedTicks(run, seat));
    expect(new Set(clocks).size).toBe(3);
    expect([isFinished(run), elapsedTicks(run), run.tick]).toEqual([
      true,
      Math.max(...clocks),
      Math.max(...clocks),
    ]);
    for (const [seat, vehicle] of run.seats.entries()) {
      expect(eventsOf(seat, "finish").map(({ tick }) => tick)).toEqual([clocks[seat]]);
      expect(placeInRace(run, vehicle)).toBe(1 + clocks.filter((ticks) => ticks < clocks[seat]).length);
      const passed = eventsOf(seat, "checkpoint").map(({ index, tick }) => [index, tick]);
      expect(passed.length).toBeGreaterThan(0);
      expect(splitsOf(replay, seat).map((split) => split.slice(0, 2))).toEqual(passed);
    }
  });

  test("every event carries the tick on which it happened", () => {
    expect(events.map(({ event }) => event.tick)).toEqual(events.map(({ seenAt }) => seenAt));
  });

  test("a timeline holds every seat", () => {
    const other = mode.create(setup);
    seek(timeline, other, 1234, advance);
    expect([hash(other)]).toEqual(hashes);
  });

  test("a file, a compact file and a link hold every seat", () => {
    const asFile = (options) => readReplayFile(JSON.parse(JSON.stringify(toReplayFile(replay, options))));
    for (const copy of [asFile(), asFile({ compact: true }), readLink(writeLink(replay))]) {
      expect(Buffer.from(copy.commands.buffer).equals(Buffer.from(replay.commands.buffer))).toBe(true);
      expect([verifyReplay(copy).departure, copy.result.finished]).toEqual([undefined, true]);
    }
  });

  test("a change to the last seat's inputs is caught, and so is one to its track", () => {
    const commands = replay.commands.map((command, i) => (i % 3 === 2 && i < 300 ? GO : command));
    expect(verifyReplay({ ...replay, commands }).departure.tick).toBe(120);
    const rows = replay.track.rows.with(18, replay.track.rows[18].with(5, 1e6));
    expect(verifyReplay({ ...replay, track: { ...replay.track, rows } }).departure.cause).toMatch(/track/);
  });

  test("the track poses each seat where it was", () => {
    const [real, posed] = [mode.create(setup), mode.create(setup)];
    seek(timeline, real, 600, advance);
    enactTrack(mode, posed, replay.track, 600);
    for (const seat of [0, 1, 2]) {
      for (const axis of ["x", "z"]) {
        expect(mode.pose(posed, seat)[axis]).toBeCloseTo(mode.pose(real, seat)[axis], 1);
        expect(placementOnTrack(replay.track, 600, seat)[axis]).toBeCloseTo(mode.pose(real, seat)[axis], 1);
      }
    }
  });

  test.runIf(mode !== rover)("each seat's return moves that seat alone", () => {
    expect([0, 1, 2].map((seat) => eventsOf(seat, "return").map(({ tick }) => tick))).toEqual([
      [901],
      [1001],
      [1101],
    ]);
  });

  test("autopilots in all eight seats finish", () => {
    expect(isFinished(play(readScenario({ course: id, seats: LIMITS.seats, inputs: "autopilot" })))).toBe(
      true,
    );
  });
});

test.each([bmx, rover])(
  "in $id, each of eight seats fares as it would alone, in score and fuel too",
  (mode) => {
    const [{ course }] = mode.courses;
    const hands = Array.from({ length: 8 }, (_, seat) =>
      keyboardCommands(seat, 3000).map(
        (command, tick) => command | toCommand({ hop: tick % (400 + 9 * seat) === 399 }),
      ),
    );
    const together = mode.create({ course, seats: 8 });
    while (together.tick < 3000)
      advance(
        together,
        hands.map((commands) => commands[together.tick]),
      );
    const outcomes = hands.map((commands, seat) => {
      const alone = mode.create({ course });
      for (const command of commands) advance(alone, command);
      expect([mode.pose(together, seat), mode.summary(together, seat)]).toEqual([
        mode.pose(alone),
        mode.summary(alone),
      ]);
      return JSON.stringify(mode.pose(alone));
    });
    expect(new Set(outcomes).size).toBe(8);
  },
);

test("hover seats ride their own bikes from their own places, and the rivals ride the rest", () => {
  const { setup } = readScenario({
    course: hover.courses[0].id,
    seats: 3,
    bike: "stunt",
    bikes: ["scout", "scout"],
    rivals: true,
    inputs: [],
  });
  const run = hover.create(setup);
  expect(run.bikes).toEqual(["scout", "scout", "stunt", "racer", "cruiser", "sparrow"]);
  expect(run.seats.map((_, seat) => hover.pose(run, seat).x)).toEqual([-1.5, 0, 1.5]);
  expect(run.field.map((bike) => placeInRace(run, bike))).toEqual([4, 4, 4, 2, 2, 1]);
});

test("a scenario gives each seat its inputs, and one that runs out lets go", () => {
  const inputs = [
    { ticks: 2, throttle: 1 },
    { seat: 1, ticks: 1 },
    { seat: 1, ticks: 3, throttle: 1 },
  ];
  const scenario = readScenario({ course: "first-air", seats: 2, inputs });
  expect([...recordReplay(scenario).commands]).toEqual([GO, 0, GO, GO, 0, GO, 0, GO]);
  expect(sourcesFor(scenario, bmx.create(scenario.setup))).toHaveLength(2);
});

test("mistakes with seats are loud", () => {
  const [{ id, course }] = bmx.courses;
  const run = bmx.create({ course, seats: 2 });
  expect(() => advance(run, GO)).toThrow("a list of 2 commands");
  expect(() => advance(bmx.create({ course }), { throttle: 1 })).toThrow("toCommand");
  expect(() => bmx.pose(run, 2)).toThrow("There is no seat 2");
  expect(() => bmx.create({ course, seats: 9 })).toThrow("from 1 to 8");
  expect(() => readScenario({ course: id, inputs: [{ ticks: 1, seat: 1 }] })).toThrow(
    "inputs[0].seat: there is no such seat",
  );
  expect(() => readScenario({ course: id, seats: 2, inputs: [{ ticks: LIMITS.ticks }] })).toThrow(
    "limit of 2160000 for 2 seats",
  );
});
