import { toHeldInputs } from "hangtime/modes/internal";
import { BMX_CONTROLS } from "../src/modes/bmx/controls.ts";
import { actionsFor } from "./hands.ts";

/** Runs in the page, which spares a long ride a round trip for each key. */
function pressKeys(holds) {
  let down = [];
  for (const [codes, ticks] of [...holds, [[], 0]]) {
    for (const code of down) if (!codes.includes(code)) dispatchEvent(new KeyboardEvent("keyup", { code }));
    for (const code of codes) if (!down.includes(code)) dispatchEvent(new KeyboardEvent("keydown", { code }));
    down = codes;
    for (let left = ticks; left > 0; left -= 29) window.runFrames([(Math.min(left, 29) * 1000) / 120 + 1e-6]);
  }
}

/** Rides on the keys, through a list of held inputs. */
export function playHolds({ page }, scheme, holds) {
  const keysFor = (input) => actionsFor(scheme, input).map(({ keys }) => keys[0]);
  return page.evaluate(
    pressKeys,
    holds.map((held) => [keysFor(held), held.ticks]),
  );
}

/** Rides the BMX on the keys, a command for each tick. */
export function playCommands(game, commands) {
  return playHolds(game, BMX_CONTROLS, toHeldInputs(commands));
}
