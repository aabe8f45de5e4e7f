import { getHeapStatistics } from "node:v8";
import { advance, MODES, type Replay, type Run, readScenario, recordReplay } from "hangtime/modes";

/** Ticks between looks at the heap. */
const WINDOW = 30;
const WARM_UP_RIDES = 40;

/**
 * For each mode, the bytes that a steady tick allocates over the autopilot's rides of the built-in courses.
 * All the modes named run in this one process. An event is an object, so a window with one is not steady.
 */
export function garbage(ids: string[]): number[] {
  const replays = MODES.filter(({ id }) => ids.includes(id)).map(({ courses }) =>
    courses.map(({ id }) => recordReplay(readScenario({ course: id, inputs: "autopilot" }))),
  );
  for (let i = 0; i < WARM_UP_RIDES; i++) for (const each of replays) steadyWindows(each[i % each.length]);
  const looking = Math.min(...steadyWindows(replays[0][0], 0));
  return replays.map((each) => {
    const windows = each.flatMap((replay) => steadyWindows(replay));
    return windows.reduce((sum, bytes) => sum + bytes - looking, 0) / (windows.length * WINDOW);
  });
}

/** The heap's growth over each window with no event and no collection in it. */
function steadyWindows({ mode, setup, commands }: Replay, ticks = WINDOW): number[] {
  const run = mode.create(setup);
  const windows: number[] = [];
  for (let left = commands.length; left >= WINDOW; left -= WINDOW) {
    const before = getHeapStatistics().used_heap_size;
    const events = countEvents(run, commands, ticks);
    const growth = getHeapStatistics().used_heap_size - before;
    if (events === 0 && growth >= 0) windows.push(growth);
  }
  return windows;
}

function countEvents(run: Run, commands: Uint32Array, ticks: number): number {
  let events = 0;
  for (let i = 0; i < ticks; i++) {
    advance(run, commands[run.tick]);
    events += run.events.length;
  }
  return events;
}
