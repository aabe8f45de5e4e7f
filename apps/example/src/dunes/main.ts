import { WebGLRenderer } from "three";
import { eachFrame, fullCanvas, key, show } from "../page.ts";
import { createGame } from "./game.ts";
import { createView } from "./view.ts";

const canvas = fullCanvas();
const renderer = new WebGLRenderer({ canvas, antialias: true });
let game = createGame();
const { scene, camera, follow } = createView(game);

eachFrame((seconds) => {
  if (key("KeyR")) game = createGame();
  game.update(seconds, {
    throttle: key("ArrowUp") - key("ArrowDown"),
    steer: key("ArrowRight") - key("ArrowLeft"),
    drift: key("Space"),
  });
  follow(game);
  camera.aspect = canvas.width / canvas.height;
  camera.updateProjectionMatrix();
  renderer.setViewport(0, 0, canvas.width, canvas.height);
  renderer.render(scene, camera);
  const left = game.beacons.size > 0 ? `${game.beacons.size} to go` : "All gathered";
  show("score", `${game.tally.seconds.toFixed(1)} s · ${left} · Hits: ${game.tally.hits}`);
});
