// Snowy horns over a wall of ice, under a sun with a halo.
import { mix } from "../../../../render/colour.ts";
import { ring } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import { FOOT, type Layer, layerOf, PERIOD, type Roll, sunSide, swell } from "../art.ts";
import { type Pen, trace } from "../pen.ts";
import { drawHorn, drawShard } from "./shapes.ts";

export function drawSky(pen: Pen, { sun, cloud, isNight }: Palette, width: number, height: number): void {
  const size = Math.min(width, height);
  const [centre, radius] = [{ x: width * sun.x, y: height * sun.y }, 0.2 * size];
  ring(pen.batch, centre, 0.97 * radius, radius, sun.colour, 0, 0.2, 56);
  ring(pen.batch, centre, radius, 1.16 * radius, sun.colour, 0.2, 0, 56);
  if (isNight) return;
  for (const side of [-1, 1]) pen.glow(sun.colour, centre.x + side * radius, centre.y, 0.05 * size, 0.8);
  // Lens clouds, stacked like plates.
  for (const [x, y] of [
    [0.08, 0.15],
    [0.5, 0.2],
    [0.94, 0.3],
  ])
    for (const plate of [0, 1, 2])
      pen.oval(
        cloud,
        width * x + 0.012 * size * plate,
        height * y - 0.017 * size * plate,
        size * (0.17 - 0.045 * plate),
        0.011 * size,
        0.24,
      );
}

function horns(index: number, level: number, parallax: number, tallest: number): Layer {
  return layerOf(level, parallax, (pen, palette, roll) => {
    const rock = palette.ridges[index];
    const snow = mix(rock, palette.edge, palette.isNight ? 0.36 : 0.8);
    pen.misted(palette.haze, 0.8 * tallest, 0, 0.8 - 0.15 * index, () => {
      for (let x = 0; x < PERIOD; x += roll(120, 300) * (1 + 0.6 * index)) {
        const height = tallest * roll(0.45, 1);
        pen.at(
          x,
          0,
          sunSide(palette) * height * roll(0.85, 1.1),
          () => drawHorn(pen, rock, snow, roll),
          height,
        );
      }
      pen.box(rock, 0, -190, PERIOD, 191);
    });
  });
}

/** The glacier's front: blocks of ice, each with a cap of snow. */
function drawIceWall(pen: Pen, { ridges, earth, edge, haze, isNight }: Palette, roll: Roll): void {
  const ice = mix(ridges[2], earth[0], 0.35);
  const snow = mix(ice, edge, isNight ? 0.35 : 0.75);
  pen.misted(mix(haze, ridges[2], 0.7), 40, -70, 1, () => {
    for (let x = 0; x < PERIOD; ) {
      const next = Math.min(PERIOD, x + roll(26, 90));
      const top = 22 + 26 * swell(x, 4) + roll(-9, 9);
      const end = top + roll(-9, 9);
      pen.skyline(mix(ice, ridges[3], roll(0.25, 0.7)), -70, [x, top, next, end]);
      pen.shape(snow, [next, end, next, -70, next - roll(6, 24), end], 0.3);
      pen.shape(snow, [x, top, x + 3, top + 5, next - 3, end + 5, next, end, next - 14, end - 7]);
      x = next;
    }
    pen.box(ice, 0, -220, PERIOD, 151);
  });
}

function drawSnowfield(pen: Pen, { ridges, haze, earth }: Palette, roll: Roll): void {
  const colour = ridges[3];
  for (let x = 0; x < PERIOD; x += roll(160, 520))
    for (const lean of [-0.3, 0.35, 0.05])
      drawShard(
        pen,
        colour,
        mix(colour, earth[0], 0.45),
        x + 40 * lean,
        16 * swell(x, 3) - 10,
        roll(26, 66),
        lean,
      );
  for (const drift of [0, 1, 2]) {
    const foot = -80 * drift - 115;
    const path = trace(100, (t) => [t * PERIOD, 16 * swell(t * PERIOD, 3 + 2 * drift) - 80 * drift]);
    pen.misted(colour, foot + 130, foot + 20, 1, () => pen.skyline(mix(colour, haze, 0.3), foot, path));
  }
  pen.box(colour, 0, FOOT, PERIOD, -274 - FOOT);
}

export const layers: readonly Layer[] = [
  horns(0, 0.54, 0.02, 170),
  horns(1, 0.61, 0.06, 240),
  layerOf(0.64, 0.14, drawIceWall),
  layerOf(0.73, 0.36, drawSnowfield),
];
