import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { TAU, wrapAngle } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw, vertex } from "../../render/batch.ts";
import { mix } from "../../render/colour.ts";
import { type Camera, horizonOf } from "../../render/perspective.ts";
import { disc, glow, strip } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";

/** How far up the sky's colours run, and how far below the horizon the last is carried (rad). */
const ZENITH = 0.34;
const SKIRT = 0.06;

export interface Sky {
  readonly root: Container;
  /** Returns where the sun is across the screen. */
  draw(camera: Camera): number;
}

/** The whole horizon is drawn once, unrolled, in radians, and then slid past the camera. */
export function createSky(palette: Palette): Sky {
  const { sky, sun } = palette;
  const [wash, light, land] = [createBatch(), createBatch(), createBatch()];
  redraw(wash, () =>
    strip(wash, sky.length + 2, (i) => {
      const y = i === 0 ? -3 : i > sky.length ? SKIRT : ZENITH * ((i - 1) / (sky.length - 1) - 1);
      for (const x of [-2 * TAU, 2 * TAU]) vertex(wash, x, y, sky[Math.max(0, i - 1)] ?? palette.haze);
    }),
  );
  redraw(light, () => {
    const centre = { x: 0, y: -sun.height };
    glow(light, centre, 0.34, sun.glow, 0.7);
    disc(light, centre, 1.32 * sun.size, sun.colour, 0.16, 48);
    disc(light, centre, sun.size, sun.colour, 1, 48);
  });
  redraw(land, () => {
    for (const turn of [-TAU, 0, TAU]) drawHorizon(land, palette, turn);
  });
  const root = new Container({ children: [wash.mesh, light.mesh, land.mesh] });
  return {
    root,
    draw(camera: Camera): number {
      root.scale.set(camera.focal);
      root.position.set(camera.centre.x, horizonOf(camera));
      land.mesh.x = -wrapAngle(camera.heading);
      light.mesh.x = wrapAngle(sun.bearing - camera.heading);
      return camera.centre.x + light.mesh.x * camera.focal;
    },
  };
}

function drawHorizon(batch: Batch, palette: Palette, turn: number): void {
  const random = createRandom(5);
  const { count } = palette.cloud;
  for (let i = 0; i < count; i++) {
    const x = turn + TAU * ((i + randomBetween(random, 0, 0.7)) / count - 0.5);
    drawCloud(batch, palette, x, -randomBetween(random, 0.05, 0.17), random);
  }
  for (const [layer, colour] of palette.islands.entries()) {
    for (let i = 0; i < 7; i++) {
      const x = turn + TAU * ((i + 0.45 * layer + randomBetween(random, 0.6, 0.9)) / 7 - 0.5);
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
