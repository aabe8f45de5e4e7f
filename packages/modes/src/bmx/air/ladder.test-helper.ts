// Scripted riders who each know one thing more, and dull strategies that should get nowhere. They are models.
import { createRandom, nextRandom } from "hangtime/sim";
import {
  advance,
  bmx,
  bmxAutopilot,
  isFinished,
  medalFor,
  medalTicks,
  solve,
  toCommand,
} from "../../index.ts";
import { tryAsPerson } from "../../solver/person.test-helper.ts";
import { RIDERS } from "./par.ts";

const PEDAL = toCommand({ throttle: 1 });
const HOP = toCommand({ hop: true });
const LEVEL = RIDERS.lands;
/** A run that takes longer than this is given up (ticks). */
const GIVE_UP = 120 * 120;

/** `change` makes a rider who is bolder or more careful than the one that sets the medals. */
export const rungs = (change = {}) => ({
  holds: () => () => PEDAL,
  lands: (run) => bmxAutopilot(run, RIDERS.lands),
  works: (run) => bmxAutopilot(run, RIDERS.works),
  tricks: (run) => bmxAutopilot(run, { ...RIDERS.tricks, ...change }),
});

/** Holds `over` for the first `on` ticks of each `period`, and `under` for the rest. */
const tapping = (period, on, over, under) => (run) => () => (run.tick % period < on ? over : under);

/** Lands as well as the second rung, and taps the third control with no regard to the ground. */
const landsAndTaps = (period, on) => (run) => {
  const level = bmxAutopilot(run, LEVEL);
  return () => level() | (run.tick % period < on ? HOP : 0);
};

const mashing = (seed) => (run) => () => {
  const random = createRandom(seed + 1000 * Math.floor(run.tick / 12));
  return toCommand({ throttle: Math.round(2.4 * nextRandom(random) - 0.9), hop: nextRandom(random) < 0.5 });
};

/** The autopilot varies its tricks by what it last did, so it repeats them if it is not shown that. */
const forgetful =
  ({ stores: { Bmx }, player }, autopilot) =>
  () => {
    const last = Bmx.lastTricks[player];
    Bmx.lastTricks[player] = 0;
    const command = autopilot();
    Bmx.lastTricks[player] = last;
    return command;
  };

const PERIODS = [24, 40, 60, 90, 150];
const each = (list, make) => Object.fromEntries(list.map(make));

export const DULL = {
  "one input held": {
    pedal: () => () => PEDAL,
    "pedal and hop": () => () => PEDAL | HOP,
    hop: () => () => HOP,
  },
  "blind taps of the pedal": each(PERIODS, (period) => [period, tapping(period, period / 2, PEDAL, 0)]),
  "blind taps of the hop": each(PERIODS, (period) => [
    period,
    tapping(period, period / 2, PEDAL | HOP, PEDAL),
  ]),
  mashing: each([1, 2, 3], (seed) => [seed, mashing(seed)]),
  "landing, with blind taps of the hop": each(
    PERIODS.flatMap((period) => [
      [period, 12],
      [period, 20],
    ]),
    (tap) => [tap, landsAndTaps(...tap)],
  ),
  "one trick, repeated": {
    flip: (run) => forgetful(run, bmxAutopilot(run, { ...LEVEL, turns: 1, spare: RIDERS.tricks.spare })),
    grab: (run) => forgetful(run, bmxAutopilot(run, { ...LEVEL, grabs: true })),
  },
};

/** A run on exact commands, with no person's limits. */
export function rideExactly(course, intent, start) {
  const run = bmx.create({ course, start });
  const next = intent(run);
  let [air, ground, longestOnGround, crashes] = [0, 0, 0, 0];
  while (!isFinished(run) && run.tick < GIVE_UP) {
    advance(run, next());
    ground = run.stores.Airborne.on[run.player] === 1 ? 0 : ground + 1;
    air += Number(ground === 0);
    longestOnGround = Math.max(longestOnGround, ground);
    for (const { type } of run.events) crashes += Number(type === "crash");
  }
  const { score } = bmx.summary(run);
  return {
    ticks: isFinished(run) ? run.tick : Infinity,
    airShare: air / run.tick,
    longestOnGround,
    crashes,
    score,
  };
}

/** Each rung's tries at a course, and the best of each kind of dull strategy, beside the solver. */
export function climbLadder(course, { tries, firstSeed = 1, change }) {
  const { replay } = solve({ mode: bmx, setup: { course } });
  const solver = rideExactly(course, (run) => () => replay.commands[run.tick]);
  const limits = medalTicks(bmx, solver.ticks, course);
  const judge = (ticks) => ({ ratio: ticks / solver.ticks, medal: medalFor(limits, ticks) });
  const attempts = (intent, count) =>
    Array.from({ length: count }, (_, i) => {
      const { finished, ticks, mishaps } = tryAsPerson(bmx, { course }, firstSeed + i, intent);
      return { ...judge(finished ? ticks : Infinity), mishaps };
    });
  const counts = { holds: 1, lands: Math.ceil(tries / 4), works: Math.ceil(tries / 4), tricks: tries };
  const best = (strategies) =>
    Math.min(...Object.values(strategies).map((intent) => rideExactly(course, intent).ticks));
  return {
    solver,
    rungs: each(Object.entries(rungs(change)), ([name, intent]) => [name, attempts(intent, counts[name])]),
    dull: each(Object.entries(DULL), ([kind, strategies]) => [kind, judge(best(strategies))]),
  };
}
