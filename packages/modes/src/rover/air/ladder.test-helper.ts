// The rover's rungs, and its dull strategies.
import { createRandom, nextRandom } from "hangtime/sim";
import { maskOf, overlay } from "../../core/command.ts";
import { roverAutopilot, toCommand } from "../../index.ts";
import { each, forgetful } from "../../solver/ladder.test-helper.ts";
import { RIDERS } from "./search.ts";

const DRIVE = { throttle: 1 };
export const STEERS = { ...RIDERS.lands, lands: false };

/** `change` makes a driver who is bolder or more careful than the one that sets the medals. */
export const rungs = (change = {}) => ({
  holds: () => () => toCommand(DRIVE),
  steers: (run) => roverAutopilot(run, STEERS),
  lands: (run) => roverAutopilot(run, RIDERS.lands),
  works: (run) => roverAutopilot(run, RIDERS.works),
  tricks: (run) => roverAutopilot(run, { ...RIDERS.tricks, ...change }),
});

/** Drives with `skills`, but for the controls that `inputAt` gives for a tick, with no regard to the ground. */
const blindly = (skills, inputAt) => (run) => {
  const autopilot = roverAutopilot(run, skills);
  return () => {
    const input = inputAt(run.tick);
    return overlay(autopilot(), toCommand(input), maskOf(input));
  };
};

const tapping = (button, period, on) => (tick) => ({ [button]: tick % period < on });

const mashing = (seed) => (tick) => {
  const random = createRandom(seed + 1000 * Math.floor(tick / 12));
  return { hop: nextRandom(random) < 0.5, drift: nextRandom(random) < 0.5 };
};

// biome-ignore format: one line
const TAPS = [[30, 15], [120, 15], [120, 60], [300, 15], [300, 150], [600, 200]];
const taps = (skills, button) => each(TAPS, (tap) => [tap, blindly(skills, tapping(button, ...tap))]);

// Nothing finishes well unless it steers, so all of these are given the autopilot's steering.
export const DULL = {
  "one button held": each(["hop", "drift"], (button) => [
    button,
    blindly(STEERS, () => ({ [button]: true })),
  ]),
  mashing: each([1, 2, 3], (seed) => [seed, blindly(STEERS, mashing(seed))]),
  "blind taps of the hop": taps(STEERS, "hop"),
  "landing, with the hop held": { held: blindly(RIDERS.lands, () => ({ hop: true })) },
  "landing, with blind taps of the hop": taps(RIDERS.lands, "hop"),
  "landing, with blind taps of the trick button": taps(RIDERS.lands, "drift"),
  "landing, with one trick repeated": {
    flip: (run) =>
      forgetful(
        run.stores.Rover.lastTricks,
        run.player,
        roverAutopilot(run, { ...RIDERS.lands, tricks: true }),
      ),
  },
};
