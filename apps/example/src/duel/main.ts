import { eachFrame, fullCanvas, key, show } from "../page.ts";
import { draw } from "./draw.ts";
import { createGame, FAULTS } from "./game.ts";

const KEYS = [
  ["KeyW", "KeyS", "KeyA", "KeyD"],
  ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
];
const pen = fullCanvas().getContext("2d") as CanvasRenderingContext2D;
const driven = new Set<number>();

const game = createGame((seat) => {
  const [ahead, back, left, right] = KEYS[seat].map(key);
  if (ahead || back || left || right) driven.add(seat);
  return driven.has(seat) ? { throttle: ahead - back, steer: right - left } : undefined;
});
show("score", `A round trip of ${2000 * FAULTS.delay} ms, with ${100 * FAULTS.loss}% of packets lost`);

eachFrame((seconds) => {
  game.update(seconds);
  pen.reset();
  for (const peer of game.peers) draw(pen, peer);
});
