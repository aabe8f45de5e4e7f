import { createRandom, nextRandom, randomBetween } from "hangtime/sim";
import { type Batch, vertex } from "../../render/batch.ts";
import { disc, glow, type Point, strip } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";
import type { WorldArt } from "./worlds/art.ts";
import { createPen } from "./worlds/pen.ts";

/** Where the sky's colours end, as a share of the screen's height. Below is haze. */
export const HORIZON = 0.54;

export function drawSky(batch: Batch, art: WorldArt, palette: Palette, width: number, height: number): void {
  const { sky, sun } = palette;
  const random = createRandom(11);
  const size = Math.min(width, height);
  strip(batch, sky.length + 1, (i) => {
    const y = i === sky.length ? height : (height * HORIZON * i) / (sky.length - 1);
    for (const x of [0, width]) vertex(batch, x, y, sky[i] ?? palette.haze);
  });

  for (let i = 0; i < 160 * palette.stars; i++) {
    const depth = nextRandom(random);
    const star = { x: width * nextRandom(random), y: height * 0.42 * depth * palette.stars };
    disc(
      batch,
      star,
      randomBetween(random, 0.5, 1.3),
      0xffffff,
      (1 - depth) * randomBetween(random, 0.3, 1),
      6,
    );
  }

  const centre = { x: width * sun.x, y: height * sun.y };
  glow(batch, centre, size * 0.5, sun.glow, 0.62);
  disc(batch, centre, size * sun.size * 1.32, sun.colour, 0.13, 56);
  disc(batch, centre, size * sun.size, sun.colour, 1, 56);
  if (palette.isNight) drawSeas(batch, centre, size * sun.size, sun.glow);

  art.drawSky(createPen(batch), palette, width, height, random);
}

function drawSeas(batch: Batch, { x, y }: Point, radius: number, colour: number): void {
  // biome-ignore format: across, down and radius, as shares of the moon's
  for (const [across, down, size] of [[-0.35, -0.3, 0.3], [0.12, -0.48, 0.18], [-0.48, 0.22, 0.17], [0.38, 0.3, 0.22], [0, 0.62, 0.1]])
    disc(batch, { x: x + across * radius, y: y + down * radius }, size * radius, colour, 0.36);
}
