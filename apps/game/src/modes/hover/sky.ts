import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../render/batch.ts";
import { mix } from "../../render/colour.ts";
import { disc, glow, strip } from "../../render/shapes.ts";
import { createSky } from "../../render/world/sky.ts";
import type { World } from "../../render/world/world.ts";
import type { Palette } from "./palette.ts";

/** How far up the sky's colours run (rad). */
const ZENITH = 0.34;

export function createSeaSky(world: World, palette: Palette): void {
  const { sky, sun, haze } = palette;
  const wash = sky.map((colour, i) => [ZENITH * (1 - i / (sky.length - 1)), colour] as const).reverse();
  createSky(world, [[-0.02, haze], ...wash], (batch) => {
    const centre = { x: sun.bearing, y: -sun.height };
    glow(batch, centre, 0.34, sun.glow, 0.7);
    disc(batch, centre, 1.32 * sun.size, sun.colour, 0.16, 48);
    disc(batch, centre, sun.size, sun.colour, 1, 48);
    drawHorizon(batch, palette);
  });
}

function drawHorizon(batch: Batch, palette: Palette): void {
  const random = createRandom(5);
  const { count } = palette.cloud;
  for (let i = 0; i < count; i++) {
    const x = TAU * ((i + randomBetween(random, 0, 0.7)) / count - 0.5);
    drawCloud(batch, palette, x, -randomBetween(random, 0.05, 0.17), random);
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
        const peaks =
          1 - 0.42 * Math.abs(Math.sin(3.1 * along + phase)) - 0.13 * Math.abs(Math.sin(8.3 * along - phase));
        const rise = height * peaks * (1 - along * along) ** 1.4;
        vertex(batch, x + span * along, -rise, mix(mix(colour, palette.haze, 0.45), colour, rise / 0.04));
        vertex(batch, x + span * along, 0.002, mix(colour, palette.haze, 0.45));
      });
    }
  }
}

/** A row of domes on a flat base, lit from above. */
function drawCloud(batch: Batch, { cloud }: Palette, x: number, base: number, random: Random): void {
  const size = randomBetween(random, 0.05, 0.09) - 0.3 * base;
  const domes = [-0.78, -0.42, 0, 0.38, 0.74].map((along) => ({
    along,
    radius: (0.4 - 0.26 * Math.abs(along)) * randomBetween(random, 0.8, 1.15),
  }));
  strip(batch, 65, (step) => {
    const along = 1.1 * (step / 32 - 1);
    const rise = Math.sqrt(Math.max(0, ...domes.map((dome) => dome.radius ** 2 - (along - dome.along) ** 2)));
    vertex(batch, x + 1.3 * size * along, base - size * rise, mix(cloud.shade, cloud.lit, 3 * rise), 0.92);
    vertex(batch, x + 1.3 * size * along, base, cloud.shade, 0.25);
  });
}
