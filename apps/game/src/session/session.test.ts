import {
  bmx,
  digest,
  elapsedTicks,
  MODES,
  readScenario,
  recordReplay,
  sourcesFor,
  startRun,
  toCommand,
} from "hangtime/modes";
import { recordedCommands, TICK_SECONDS } from "hangtime/sim";
import { describe, expect, test } from "vitest";
import { createSession, createTrackSession, playFor, playOneTick, rewindFor, seekTo } from "./session.ts";

const ground = [
  [0, 0],
  [9000, 0],
];
const sprint = { mode: "bmx", ground, checkpoints: [100], finish: 300 };
const PEDAL = toCommand({ throttle: 1 });

/** Notes every event and jump that a presenter would be told of. */
function listenTo(session) {
  const heard = [];
  session.observers.add({
    onTick: () =>
      heard.push(...session.run.events.map(({ type, entity, tick }) => `${type} ${entity} ${tick}`)),
    onJump: () => heard.push("jump"),
  });
  return heard;
}

describe.each(MODES)("$id", (mode) => {
  test.each([1, 3, 8])(
    "%i seats, each fed in its own way, play the run that their commands replay",
    (seats) => {
      const spec = { mode, setup: { course: mode.courses[0].course, seats } };
      const run = startRun(spec);
      const sources = run.seats.map((_, seat) =>
        seat % 2 === 0 ? mode.autopilot(run, seat) : () => toCommand({ throttle: seat / 8 }),
      );
      const session = createSession(run, sources);
      while (run.tick < 600) playFor(session, 1 / 50);
      const end = digest(run);
      const replay = recordReplay({ ...spec, commands: recordedCommands(session.timeline) });
      expect(replay.result.hash).toBe(end);
      expect(new Set(run.commands).size).toBeGreaterThanOrEqual(Math.min(seats, 2));

      seekTo(session, 133);
      seekTo(session, replay.result.ticks);
      expect(digest(run)).toBe(end);
    },
  );
});

test("a session needs a source for each seat", () => {
  expect(() => createSession(bmx.create({ course: sprint, seats: 2 }), [() => 0])).toThrow("2 seats");
});

test("observers hear each tick that is played once, and nothing of those that are simulated again", () => {
  const run = bmx.create({ course: sprint });
  const session = createSession(run, [() => PEDAL]);
  const heard = listenTo(session);
  while (playOneTick(session));
  const once = [...heard];
  expect(once.map((line) => line.split(" ")[0])).toEqual(["checkpoint", "finish"]);

  const end = run.tick;
  seekTo(session, 0);
  seekTo(session, end);
  rewindFor(session, 10.5 * TICK_SECONDS, 2);
  expect(run.tick).toBe(end - 20);
  expect(heard).toEqual([...once, "jump", "jump", "jump"]);
});

test("a seek past what has been recorded plays on from the sources, unheard, as far as the run goes", () => {
  const run = bmx.create({ course: sprint });
  const session = createSession(run, [() => PEDAL], 30);
  const heard = listenTo(session);
  seekTo(session, 1e6);
  expect(run.tick).toBe(elapsedTicks(run) + 30);
  expect(heard).toEqual(["jump"]);
  expect(playFor(session, 1)).toBe(false);
});

test("going back keeps the recorded future until a seat does something else", () => {
  const run = bmx.create({ course: sprint, seats: 2 });
  let second = PEDAL;
  const session = createSession(run, [() => PEDAL, () => second]);
  seekTo(session, 130);
  seekTo(session, 50);
  playOneTick(session);
  expect(session.timeline.length).toBe(130);
  second = 0;
  playOneTick(session);
  expect(session.timeline.length).toBe(52);
  expect([...session.timeline.inputAfter(51)]).toEqual([PEDAL, 0]);
});

test("a seat that has finished or run dry does not end the others' race", () => {
  const inputs = [
    { ticks: 20, throttle: 1 },
    { seat: 1, ticks: 9000, throttle: 1 },
  ];
  const scenario = readScenario({ course: sprint, seats: 2, inputs });
  const run = startRun(scenario);
  seekTo(createSession(run, sourcesFor(scenario, run)), 1e6);
  expect(run.tick).toBeGreaterThan(100);
  expect(digest(run)).toBe(recordReplay(scenario).result.hash);
});

test("a track plays and seeks as a simulated run does", () => {
  const replay = recordReplay(readScenario({ course: sprint, inputs: "autopilot" }));
  const run = bmx.create(replay.setup);
  const session = createTrackSession(run, replay);
  while (playOneTick(session));
  expect([run.tick, Math.round(bmx.pose(run).x / 10)]).toEqual([replay.result.ticks, 30]);
  seekTo(session, -5);
  expect([run.tick, bmx.pose(run).x]).toEqual([0, 0]);
});
