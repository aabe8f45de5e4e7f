import { createRandom, nextRandom, type Random, randomBetween } from "hangtime/sim";
import { type Batch, vertex } from "../../render/batch.ts";
import { disc, glow, type Point, strip } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";

/** Where the sky's colours end, as a share of the screen's height. The ridges hide all below. */
const HORIZON = 0.54;

export function drawSky(batch: Batch, palette: Palette, width: number, height: number): void {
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

  for (const [x, y, length] of [
    [0.17, 0.25, 0.42],
    [0.47, 0.17, 0.3],
    [0.87, 0.25, 0.4],
    [0.55, 0.33, 0.3],
  ]) {
    drawCloudBank(
      batch,
      palette.cloud,
      { x: width * x, y: height * y },
      length * Math.max(size, width * 0.56),
      random,
    );
  }
}

function drawSeas(batch: Batch, { x, y }: Point, radius: number, colour: number): void {
  // biome-ignore format: across, down and radius, as shares of the moon's
  for (const [across, down, size] of [[-0.35, -0.3, 0.3], [0.12, -0.48, 0.18], [-0.48, 0.22, 0.17], [0.38, 0.3, 0.22], [0, 0.62, 0.1]])
    disc(batch, { x: x + across * radius, y: y + down * radius }, size * radius, colour, 0.36);
}

/** A few long streaks, lit from below. */
function drawCloudBank(batch: Batch, colour: number, centre: Point, length: number, random: Random): void {
  for (let streak = 0; streak < 3; streak++) {
    const span = length * randomBetween(random, 0.55, 1);
    const left = centre.x - span / 2 + length * randomBetween(random, -0.25, 0.25);
    const base = centre.y + (streak - 1) * length * 0.036;
    strip(batch, 17, (i) => {
      const belly = Math.sin((Math.PI * i) / 16) ** 2;
      const x = left + (span * i) / 16;
      vertex(batch, x, base - belly * span * 0.034, colour, 0.04 * belly);
      vertex(batch, x, base + belly * span * 0.004, colour, 0.36 * Math.sqrt(belly));
    });
  }
}
