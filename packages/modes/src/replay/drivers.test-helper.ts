// Models of a person's hands, for the size of links, and noise, for comparing engines.
import { createRandom, nextRandom, randomBetween } from "hangtime/sim";
import { toCommand } from "../core/command.ts";

/** Mostly throttle, with taps of steering, lean and buttons, on any tick and at uneven intervals. */
export function keyboardCommands(seed, ticks, changesPerSecond = 4) {
  const random = createRandom(seed);
  const commands = new Uint32Array(ticks);
  const input = { throttle: 1, steer: 0, lean: 0, drift: false, boost: false };
  const side = () => (nextRandom(random) < 0.5 ? -1 : 1);
  for (let start = 0; start < ticks; ) {
    const mean = 120 / changesPerSecond;
    const end = start + Math.ceil(5 + 4 * (mean - 5.5) * nextRandom(random) * nextRandom(random));
    commands.fill(toCommand(input), start, end);
    start = end;
    const pick = nextRandom(random);
    if (pick < 0.7) input.steer = input.steer ? 0 : side();
    else if (pick < 0.8) input.lean = input.lean ? 0 : side();
    else if (pick < 0.88) input.throttle = 1 - input.throttle;
    else if (pick < 0.96) input.drift = !input.drift;
    else input.boost = !input.boost;
  }
  return commands;
}

/** A thumb that never rests: both axes chase a new aim about twice a second, with a tremor, and a button. */
export function stickCommands(seed, ticks) {
  const random = createRandom(seed);
  const commands = new Uint32Array(ticks);
  const axes = [0, 1].map(() => ({ at: 0, speed: 0, aim: 0 }));
  let drift = false;
  for (let tick = 0; tick < ticks; tick++) {
    for (const axis of tick % 4 === 0 ? axes : []) {
      if (nextRandom(random) < 1 / 15) axis.aim = randomBetween(random, -1.1, 1.1);
      axis.speed = 0.4 * axis.speed + 0.15 * (axis.aim - axis.at);
      axis.at += axis.speed + randomBetween(random, -0.02, 0.02);
    }
    if (nextRandom(random) < 1 / 180) drift = !drift;
    commands[tick] = toCommand({ throttle: 1, steer: axes[0].at, lean: axes[1].at, drift });
  }
  return commands;
}
