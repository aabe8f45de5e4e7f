import { getHeapStatistics } from "node:v8";
import { advance, MODES, type Replay, type Run, readScenario, recordReplay } from "hangtime/modes";

/** Ticks between looks at the heap. */
const WINDOW = 30;
const WARM_UP_RIDES = 40;

/**
 * For each mode, the bytes that a steady tick allocates over the autopilot's rides of the built-in courses.
 * All the modes named run in this one process. An event is an object, so a window with one is not steady.
 */
export function garbage(ids: string[]): Record<string, number> {
  const modes = MODES.filter(({ id }) => ids.includes(id));
  const replays = modes.map(({ courses }) =>
    courses.map(({ id }) => recordReplay(readScenario({ course: id, inputs: "autopilot" }))),
  );
  for (let i = 0; i < WARM_UP_RIDES; i++) for (const each of replays) steadyWindows(each[i % each.length]);
  const averages = replays.map((each) => {
    const windows = each.flatMap((replay) => steadyWindows(replay));
    return windows.reduce((sum, bytes) => sum + bytes, 0) / (windows.length * WINDOW);
  });
  return Object.fromEntries(modes.map(({ id }, i) => [id, averages[i]]));
}

/** The heap's growth over each window with no event and no collection in it. */
function steadyWindows({ mode, setup, commands }: Replay): number[] {
  const run = mode.create(setup);
  const windows: number[] = [];
  const heap = new Float64Array(3);
  for (let left = commands.length; left >= WINDOW; left -= WINDOW) {
    let events = 0;
    // Looking allocates too. So it looks twice over no ticks, from the one place in the code, and subtracts.
    for (let look = 0; look < 3; look++) {
      if (look === 2) events = countEvents(run, commands);
      heap[look] = getHeapStatistics().used_heap_size;
    }
    const [first, before, after] = heap;
    if (events === 0 && first <= before && before <= after) windows.push(after - before - (before - first));
  }
  return windows;
}

function countEvents(run: Run, commands: Uint32Array): number {
  let events = 0;
  for (let i = 0; i < WINDOW; i++) {
    advance(run, commands[run.tick]);
    events += run.events.length;
  }
  return events;
}
