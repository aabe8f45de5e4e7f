// Mesas and buttes, under a sky of long flat clouds.
import type { Random } from "hangtime/sim";
import { mix } from "../../../../render/colour.ts";
import type { Palette } from "../../palette.ts";
import { FOOT, type Layer, layerOf, PERIOD, type Roll, rollOf, sunSide, swell } from "../art.ts";
import { type Pen, trace } from "../pen.ts";
import { drawButte, drawSaguaro } from "./shapes.ts";

export function drawSky(
  pen: Pen,
  { cloud, sun, isNight }: Palette,
  width: number,
  height: number,
  random: Random,
): void {
  const roll = rollOf(random);
  const size = Math.min(width, height);
  for (const ring of isNight ? [] : [1.75, 2.3])
    pen.oval(sun.colour, width * sun.x, height * sun.y, size * sun.size * ring, undefined, 0.06);
  for (let i = 0; i < 6; i++) {
    const [x, y] = [width * ((0.08 + 0.38 * i) % 1), height * (0.13 + 0.052 * i)];
    pen.at(x, y, (size / 720) * roll(0.8, 1.3), () => {
      for (const row of [0, 1, 2]) {
        const [left, length, top] = [roll(-190, -60), roll(170, 330) - 40 * row, -7 * row];
        pen.shape(
          cloud,
          [left, top, left + 26, top - 7, left + length - 40, top - 7, left + length, top],
          (isNight ? 0.4 : 1) * (0.34 - 0.09 * row),
        );
      }
    });
  }
}

/** A row of buttes on a plain. Each range is the least and the most. */
function buttes(
  index: number,
  level: number,
  parallax: number,
  spacing: number[],
  reach: number[],
  height: number[],
): Layer {
  return layerOf(level, parallax, (pen, palette, roll) => {
    const colour = palette.ridges[index];
    const lit = mix(colour, palette.sun.glow, palette.isNight ? 0.16 : 0.3);
    const within = ([least, most]: number[]): number => least + (most - least) * roll(0, 1) ** 1.5;
    pen.misted(palette.haze, height[1], -70, 0.6 - 0.1 * index, () => {
      for (let x = 100; x < PERIOD - 60; x += within(spacing))
        pen.at(x, 0, sunSide(palette), () =>
          drawButte(pen, colour, lit, within(reach), within(height), roll),
        );
      pen.skyline(
        colour,
        -70,
        trace(40, (t) => [t * PERIOD, 6 + 4 * swell(t * PERIOD, 5)]),
      );
      pen.box(colour, 0, -230, PERIOD, 160);
    });
  });
}

function drawScrub(pen: Pen, palette: Palette, roll: Roll): void {
  const colour = mix(palette.ridges[3], palette.ridges[1], 0.4);
  const heightAt = (x: number): number => 20 * swell(x, 4);
  for (let x = 0; x < PERIOD; x += roll(30, 190)) {
    const [y, size] = [heightAt(x) - 3, roll(0.25, 0.5)];
    if (roll(0, 1) < 0.45) pen.at(x, y, size, () => drawSaguaro(pen, colour, roll));
    else pen.at(x, y, size, () => pen.shape(colour, [-44, -9, -30, 20, -6, 30, 22, 22, 40, -9]));
  }
  // Dunes, with dust lying between them.
  for (const dune of [0, 1, 2]) {
    const path = trace(100, (t) => [
      t * PERIOD,
      (dune ? 24 * swell(t * PERIOD, 4 + dune) : heightAt(t * PERIOD)) - 85 * dune,
    ]);
    const foot = -85 * dune - 125;
    pen.misted(palette.haze, foot + 145, foot, 0.22, () => pen.skyline(colour, foot, path));
  }
  pen.box(mix(colour, palette.haze, 0.22), 0, FOOT, PERIOD, -294 - FOOT);
}

export const layers: readonly Layer[] = [
  buttes(0, 0.535, 0.02, [330, 560], [60, 190], [34, 74]),
  buttes(1, 0.585, 0.06, [250, 640], [14, 100], [95, 190]),
  buttes(2, 0.655, 0.14, [380, 700], [70, 170], [46, 100]),
  layerOf(0.72, 0.36, drawScrub),
];
