import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { TAU, wrapAngle } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { mix } from "../../render/colour.ts";
import { randomAt } from "../../render/noise.ts";
import { disc, glow, strip } from "../../render/shapes.ts";
import { createSky } from "../../render/world/sky.ts";
import type { World } from "../../render/world/world.ts";
import type { Skyline } from "./land/coasts.ts";
import type { Palette } from "./palette.ts";

/** How far up the sky's colours run (rad). */
const ZENITH = 0.42;

export function createSeaSky(world: World, palette: Palette, skyline: Skyline): void {
  const { sky, sun, haze } = palette;
  const wash = sky.map((colour, i) => [ZENITH * (1 - i / (sky.length - 1)), colour] as const).reverse();
  createSky(world, [[-0.02, haze], ...wash], (batch) => {
    const centre = { x: sun.bearing, y: -sun.height };
    drawStars(batch, palette);
    glow(batch, centre, 0.34, sun.glow, 0.7);
    disc(batch, centre, 1.32 * sun.size, sun.colour, 0.16, 48);
    disc(batch, centre, sun.size, sun.colour, 1, 48);
    drawHorizon(batch, palette, skyline);
  });
}

function drawStars(batch: Batch, { stars = 0, sun }: Palette): void {
  for (let i = 0; i < stars; i++) {
    const [bearing, height, size] = [1, 2, 3].map((salt) => randomAt(i, salt));
    const at = { x: TAU * bearing, y: -0.06 - 0.6 * height };
    disc(batch, at, 0.0009 + 0.0014 * size ** 3, sun.colour, 0.35 + height, 4);
  }
}

function drawHorizon(batch: Batch, palette: Palette, skyline: Skyline): void {
  const random = createRandom(5);
  const { count } = palette.cloud;
  for (let i = 0; i < count; i++) {
    const x = TAU * ((i + randomBetween(random, 0, 0.7)) / count);
    drawStreak(batch, palette, x, -randomBetween(random, 0.14, 0.3), randomBetween(random, 0.08, 0.2));
    const size = randomBetween(random, 0.1, 0.22);
    const bearing = x + 0.2;
    // The sun is left clear.
    if (Math.abs(wrapAngle(bearing - palette.sun.bearing)) > size + palette.sun.size)
      drawCloud(batch, palette, bearing, i % 3 ? -0.012 : -0.11, i % 3 ? size : 0.6 * size, random);
  }
  for (const [layer, colour] of palette.islands.entries()) {
    for (let i = 0; i < 7; i++) {
      const x = TAU * ((i + 0.45 * layer + randomBetween(random, 0.6, 0.9)) / 7 - 0.5);
      const [span, height] = [
        randomBetween(random, 0.2, 0.42) / (1 + layer),
        randomBetween(random, 0.05, 0.11) / (1 + 0.7 * layer),
      ];
      const phase = randomBetween(random, 0, TAU);
      strip(batch, 33, (step) => {
        const along = step / 16 - 1;
        const rise = height * skyline(along, phase);
        vertex(batch, x + span * along, -rise, mix(mix(colour, palette.haze, 0.45), colour, rise / 0.04));
        vertex(batch, x + span * along, 0.002, mix(colour, palette.haze, 0.45));
      });
    }
  }
}

/** A thin, high cloud. */
function drawStreak(batch: Batch, { cloud }: Palette, x: number, y: number, span: number): void {
  strip(batch, 13, (step) => {
    const along = step / 6 - 1;
    const body = 1 - along * along;
    const middle = y + 0.05 * span * along;
    vertex(batch, x + span * along, middle - 0.07 * span * body, cloud.lit, 0);
    vertex(batch, x + span * along, middle, cloud.lit, 0.5 * body);
    vertex(batch, x + span * along, middle + 0.012 * span * body, cloud.lit, 0);
  });
}

/** Two heaps of domes on a flat base, one before the other, each lit at its top. */
function drawCloud(
  batch: Batch,
  { cloud }: Palette,
  x: number,
  base: number,
  size: number,
  random: Random,
): void {
  for (const tall of [0.34, 0.12]) {
    const peak = randomBetween(random, -0.4, 0.4);
    const domes = Array.from({ length: 11 }, (_, i) => {
      const along = 0.84 * (i / 5 - 1) + randomBetween(random, -0.04, 0.04);
      const heap = Math.max(0, 1 - ((along - peak) / 0.85) ** 2) ** 2;
      const radius = (0.1 + 0.13 * heap) * randomBetween(random, 0.85, 1.25);
      return { along, radius, lift: tall * heap * randomBetween(random, 0.5, 1) };
    });
    const steps = tall > 0.2 ? 26 : 14;
    strip(batch, 2 * steps + 1, (step) => {
      const along = step / steps - 1;
      const tops = domes.map(
        (dome) => dome.lift + Math.sqrt(dome.radius ** 2 - (along - dome.along) ** 2) || 0,
      );
      const rise = Math.max(...tops);
      vertex(
        batch,
        x + size * along,
        base - size * rise,
        mix(cloud.shade, cloud.lit, 0.25 + rise / (tall + 0.1)),
        0.95,
      );
      vertex(
        batch,
        x + size * along,
        base - 0.45 * size * rise,
        mix(cloud.shade, cloud.lit, (0.3 * rise) / (tall + 0.1)),
        0.85,
      );
      vertex(batch, x + size * along, base, cloud.shade, 0.1);
    });
  }
}
