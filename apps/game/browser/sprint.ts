// A course that is over in a second or two, for tests of what comes after a ride.
import { readScenario, recordReplay } from "hangtime/modes";

export const sprint = {
  mode: "bmx",
  name: "Sprint",
  ground: [
    [0, 0],
    [9000, 0],
  ],
  finish: 200,
};

export function sprintAt(throttle, setup = {}) {
  return recordReplay(readScenario({ course: sprint, inputs: [{ ticks: 9000, throttle }], ...setup }));
}

/** From the start line, waits `late` ticks and then holds a key, until the results have just come up. */
export async function finishSprint(game, late = 0, key = "KeyD") {
  const { page } = game;
  if (late > 0) await page.keyboard.press("KeyC");
  await game.ticks(late);
  await page.keyboard.down(key);
  for (let ticks = 0; (await page.locator(".results").count()) === 0; ticks += 24) {
    if (ticks > 2400) throw new Error("The ride has not finished.");
    await game.ticks(24);
  }
  await page.keyboard.up(key);
}
