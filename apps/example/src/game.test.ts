import { bmxLaws, checkLaw } from "hangtime/laws";
import { expect, test } from "vitest";
import { createGame, isHome, stepGame } from "./game.ts";
import { DT, HILL, SLEDGE, SledderSystem } from "./sledge.ts";

const subject = { stats: SLEDGE, ground: HILL, systems: { RiderSystem: SledderSystem }, dt: DT };
for (const law of bmxLaws(subject)) test(law.name, () => checkLaw(law, { runs: 10 }));

function ride(tucks) {
  const game = createGame();
  while (!isHome(game) && game.seconds < 300) stepGame(game, tucks(game.components.Transform.x[game.sledge]));
  expect(isHome(game)).toBe(true);
  return game;
}

test("anyone gets home, and tucking on the way down wins more lanterns than never or always tucking", () => {
  const [never, always] = [ride(() => false), ride(() => true)];
  const timed = ride((x) => HILL.angleAt(x) < -0.2);
  expect(timed.lanterns).toBeGreaterThan(1.5 * Math.max(never.lanterns, always.lanterns));
});
