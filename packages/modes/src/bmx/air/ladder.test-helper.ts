// Scripted riders who each know one thing more, and dull strategies that should get nowhere. They are models.
import { createRandom, nextRandom } from "hangtime/sim";
import { bmxAutopilot, toCommand } from "../../index.ts";
import { each, forgetful } from "../../solver/ladder.test-helper.ts";
import { RIDERS } from "./par.ts";

const PEDAL = toCommand({ throttle: 1 });
const HOP = toCommand({ hop: true });
const LEVEL = RIDERS.lands;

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

const repeating = (skills) => (run) =>
  forgetful(run.stores.Bmx.lastTricks, run.player, bmxAutopilot(run, { ...LEVEL, ...skills }));

const PERIODS = [24, 40, 60, 90, 150];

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
    flip: repeating({ turns: 1, spare: RIDERS.tricks.spare }),
    grab: repeating({ grabs: true }),
  },
};
