import { advance, hover, isFinished, placeInRace } from "hangtime/modes";
import { HOVER_CONTROLS } from "../src/modes/hover/controls.ts";
import { playHolds } from "./commands.ts";
import { actionsFor, inputFrom } from "./hands.ts";
import { planRide } from "./plan.ts";

/** A race on the keys, and how it ends in Node once the rivals are home too. */
export function planRace(setup) {
  const limit = (input) => inputFrom(actionsFor(HOVER_CONTROLS, input));
  const { holds, run } = planRide(hover, setup, { every: 8, limit });
  if (!isFinished(run)) throw new Error(`The autopilot cannot finish ${setup.course.name} on keys.`);
  const { finishTick } = run.stores.Race;
  const autopilot = hover.autopilot(run);
  while (run.field.some((bike) => finishTick[bike] === 0) && run.tick < 30_000) advance(run, autopilot());
  return { holds, times: run.field.map((bike) => finishTick[bike]), place: placeInRace(run, run.player) };
}

/** From the grid to the results. */
export async function rideRace(game, { holds }) {
  await game.page.keyboard.press("KeyW");
  await game.countDown();
  await playHolds(game, HOVER_CONTROLS, holds);
  await game.ticks(80);
}
