import { HALF, ROUTE } from "./arena.ts";
import { FLASH_SECONDS, type Peer } from "./game.ts";

type Pen = CanvasRenderingContext2D;
const COLOURS = ["#ff7a59", "#5fe3d0"];

function disc(pen: Pen, colour: string, x: number, y: number, radius: number) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 0.5);
  pen.fill();
}

/** What one player sees, in their half of the canvas. */
export function draw(pen: Pen, { me, Body, can, rovers, pose, flashes, confirmed, session }: Peer): void {
  const { width, height } = pen.canvas;
  const zoom = Math.min(width / 2, 0.72 * height) / (2 * HALF + 6);
  pen.setTransform(zoom, 0, 0, zoom, ((0.5 + me) * width) / 2, 0.49 * height);
  box(pen, COLOURS[me], 0, 0, 2 * HALF + 1, 2 * HALF + 1);
  box(pen, "#474b68", 0, 0, 2 * HALF, 2 * HALF);
  for (let n = 0; n < 40; n++)
    disc(pen, "#40445f", 27 * Math.sin(n * n), 27 * Math.sin(7 * n), 0.5 + (n % 5) / 2);
  for (const [x, z, radius] of ROUTE.boulders) {
    disc(pen, "#2b2e47", x + 0.6, z + 0.6, radius);
    disc(pen, "#9a9cb5", x, z, radius);
  }
  disc(pen, "#ffd45e44", Body.x[can], Body.z[can], 2.2);
  box(pen, "#ffd45e", Body.x[can], Body.z[can], 1.5, 2);
  for (const { x, z, age } of flashes.values())
    disc(pen, `rgb(255 246 227 / ${0.6 * (1 - age / FLASH_SECONDS)})`, x, z, 1 + 8 * age);

  rovers.forEach((rover, seat) => {
    const { position, angle } = pose(rover);
    pen.save();
    pen.translate(position.x, position.z);
    pen.rotate(angle);
    for (const axle of [-1.1, 1.1]) box(pen, "#171a38", axle, 0, 1.2, 3.2);
    box(pen, COLOURS[seat], 0, 0, 3.6, 2.2);
    box(pen, "#fff6e3", 0.9, 0, 0.9, 1.6);
    pen.restore();
  });

  Object.assign(pen, { fillStyle: "#fff6e3", font: "2.8px system-ui", textAlign: "center" });
  pen.fillText(`${confirmed.join(" : ")} · ${session.stats.rollbacks} rollbacks`, 0, HALF + 4.5);
}
