import { query } from "bitecs";
import { FULL_LIGHT, type Game } from "./game.ts";
import { hills } from "./scene.ts";

type Pen = CanvasRenderingContext2D;
const VIEW_HEIGHT = 560; // px of the world

function fillBelow(pen: Pen, colour: string, from: number, to: number, heightAt: (x: number) => number) {
  pen.beginPath();
  for (let x = from; x < to + 8; x += 8) pen.lineTo(x, heightAt(x));
  pen.lineTo(to + 8, heightAt(to) + 4 * VIEW_HEIGHT);
  pen.lineTo(from, heightAt(from) + 4 * VIEW_HEIGHT);
  pen.fillStyle = colour;
  pen.fill();
}

function glow(pen: Pen, x: number, y: number, radius: number, colour: string) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(1, "#ffb84d00");
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function drawRider(pen: Pen) {
  const stroke = (colour: string, width: number, path: string) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.stroke(new Path2D(path));
  };
  stroke("#fff6e3", 2.5, "M-24-9a9 9 0 1 0 0-.1M6-9a9 9 0 1 0 0-.1");
  stroke("#5fe3d0", 2.5, "M-15-9H-2L11-24L-7-21ZM15-9L9-32");
  stroke("#fff6e3", 4, "M-2-10L2-22L-9-31");
  stroke("#ff7a59", 5, "M-9-31L1-44L9-33");
  stroke("#fff6e3", 10, "M5-51h.1");
}

export function draw(pen: Pen, { world, Body, Lantern, tally, pose }: Game): void {
  const { position, angle } = pose();
  const zoom = pen.canvas.height / VIEW_HEIGHT;
  const width = pen.canvas.width / zoom;
  const left = position.x - width / 4;
  const top = (position.y + hills(position.x)) / 2 - 0.58 * VIEW_HEIGHT;

  pen.setTransform(zoom, 0, 0, zoom, 0, 0);
  const sky = pen.createLinearGradient(0, 0, 0, 0.6 * VIEW_HEIGHT);
  sky.addColorStop(0, "#1b2350");
  sky.addColorStop(1, "#c96f7b");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, VIEW_HEIGHT);
  const ridge = (x: number) => 34 * Math.sin(x / 130) + 14 * Math.sin(x / 47);
  fillBelow(pen, "#77548a", 0, width, (x) => 250 + ridge(x + left / 10));
  fillBelow(pen, "#4a3d75", 0, width, (x) => 320 + ridge(0.7 * x + left / 4));

  pen.translate(-left, -top);
  fillBelow(pen, "#171a38", left, left + width, hills);
  for (const lantern of query(world, [Lantern])) {
    glow(pen, Body.x[lantern], Body.y[lantern], 34, "#ffb84daa");
    pen.fillStyle = "#ffe9b0";
    pen.fillRect(Body.x[lantern] - 5, Body.y[lantern] - 7, 10, 14);
  }
  glow(pen, position.x, position.y - 25, 1 + (170 * tally.light) / FULL_LIGHT, "#ffb84d77");
  pen.translate(position.x, position.y);
  pen.rotate(angle);
  drawRider(pen);
}
