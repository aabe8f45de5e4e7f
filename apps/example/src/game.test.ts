import { bmxLaws, testLaws } from "hangtime/laws";
import { expect, test } from "vitest";
import { createGame, isHome, stepGame } from "./game.ts";
import { DT, HILL, SLEDGE, SledderSystem } from "./sledge.ts";

const subject = { stats: SLEDGE, ground: HILL, systems: { RiderSystem: SledderSystem }, dt: DT };
// A sledge's nose follows its arc, and a tuck adds weight, so it breaks these on purpose.
const BROKEN = /^(in the air the pedal|a bike flies a parabola|a touchdown's angle)/;
const laws = bmxLaws(subject).filter(({ name }) => !BROKEN.test(name));
testLaws(test, laws, { runs: 10 });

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
