import { createGame, isHome, LANTERNS, stepGame } from "./game.ts";
import { createPicture } from "./picture.ts";
import { DT } from "./sledge.ts";

/** A longer frame, as after a hidden tab, is not caught up (s). */
const LONGEST_FRAME = 0.1;

const [score, notice] = document.querySelectorAll("p");
const draw = createPicture(document.querySelector("canvas") as HTMLCanvasElement);
let game = createGame();
let [started, tucked, owed, last] = [false, false, 0, 0];

function press(): void {
  if (!tucked && isHome(game)) game = createGame();
  started = true;
  tucked = true;
}

function release(): void {
  tucked = false;
}

addEventListener("pointerdown", press);
addEventListener("keydown", ({ code }) => code === "Space" && press());
for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(type, release);

function words(): string {
  if (!started)
    return "Lantern Run\nHold Space or the screen to tuck.\nTuck on the way down, and let go to fly.";
  if (!isHome(game)) return "";
  return `Home\n${game.lanterns} of ${LANTERNS} lanterns in ${game.seconds.toFixed(1)} s.\nPress to go again.`;
}

function frame(now: number): void {
  const seconds = Math.min((now - last) / 1000, LONGEST_FRAME);
  last = now;
  for (owed += seconds; owed >= DT; owed -= DT) {
    if (started && !isHome(game)) stepGame(game, tucked);
  }
  draw(game, seconds, isHome(game) ? 0 : 1 - owed / DT);
  score.textContent = `${game.lanterns} / ${LANTERNS} lanterns · ${game.seconds.toFixed(1)} s`;
  if (notice.textContent !== words()) notice.textContent = words();
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
