import { advance, bmx, bmxAutopilot, isFinished } from "hangtime/modes";
import { createRandom, createTimeline, nextRandom, recordedCommands, recordTick, seek } from "hangtime/sim";

/** It changes its keys no more often than this (ticks). */
const EVERY = 6;

/**
 * The commands of a ride that outlasts `ticks` on an endless course, and then lets go until it ends. It is found by
 * going back from each fall and riding that stretch in another way.
 */
export function survive(course, ticks) {
  const run = bmx.create({ course });
  const timeline = createTimeline(run);
  const random = createRandom(1);
  const usual = bmxAutopilot(run, { turns: 1, spare: 0.25 });
  let [rider, command, worst, falls] = [usual, 0, 0, 0];
  while (!(isFinished(run) && run.tick > ticks)) {
    if (run.tick % EVERY === 0) command = run.tick >= ticks ? 0 : (run.tick > worst ? usual : rider)();
    advance(run, command);
    recordTick(timeline, run, command);
    if (!isFinished(run) || run.tick > ticks) continue;
    falls = run.tick > worst + 240 ? 1 : falls + 1;
    if (falls > 500) throw new Error(`No way was found past tick ${worst}.`);
    worst = Math.max(worst, run.tick);
    const back = EVERY * Math.ceil(20 + nextRandom(random) * (40 + 4 * falls));
    seek(timeline, run, run.tick - (run.tick % EVERY) - back, advance);
    const maybe = () => nextRandom(random) < 0.5;
    rider = bmxAutopilot(run, { turns: Number(maybe()), pumps: maybe(), pops: maybe(), grabs: false });
  }
  return recordedCommands(timeline);
}
