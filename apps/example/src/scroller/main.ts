import { eachFrame, fullCanvas, key, show } from "../page.ts";
import { draw } from "./draw.ts";
import { createGame } from "./game.ts";

const pen = fullCanvas().getContext("2d") as CanvasRenderingContext2D;
let game = createGame();

eachFrame((seconds) => {
  if (key("KeyR")) game = createGame();
  game.update(seconds, { throttle: key("ArrowRight") - key("ArrowLeft"), hop: key("Space") });
  draw(pen, game);
  const { light, lanterns } = game.tally;
  const state = light > 0 ? `${light.toFixed(1)} s of light` : "Your light is out";
  show("score", `${Math.round(game.Body.x[game.bike] / 64)} m · Lanterns: ${lanterns} · ${state}`);
});
