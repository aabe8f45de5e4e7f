import { playTick, sourcesFor, toCommand, toInput } from "hangtime/modes";

/**
 * Plays a course here in Node, and returns what to hold, and for how long, to do the same in the page.
 * `limit` turns the autopilot's wish into what the device can give, and is asked every `every` ticks.
 * The run is left unfinished if the autopilot gets stuck.
 */
export function planRide(mode, setup, { every = 1, limit = (input) => input } = {}) {
  const run = mode.create(setup);
  const [autopilot] = sourcesFor({ mode, inputs: "autopilot" }, run);
  const holds = [];
  let command = 0;
  function driver() {
    if (run.tick % every !== 0) return command;
    const wish = autopilot();
    return wish === undefined ? undefined : toCommand(limit(toInput(wish), run));
  }
  while (playTick(run, [driver])) {
    const [next] = run.commands;
    if (next !== command || holds.length === 0) holds.push({ ticks: 0, ...toInput(next) });
    holds.at(-1).ticks++;
    command = next;
  }
  return { holds, run };
}
