import { createRandom, nextRandom, type Random, randomBetween } from "hangtime/sim";
import { lerp, TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { type Point, strip } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import { type Layer, PERIOD } from "../art.ts";
import type { Pen } from "../pen.ts";
import { drawPine } from "./trees.ts";

interface Ridge {
  /** Its mean height, as a share of the screen from the top. */
  level: number;
  /** In backdrop units. */
  relief: number;
  /** 1 for peaks, 0 for rolling hills. */
  jagged: number;
  treeHeight: number;
  parallax: number;
}

const RIDGES: readonly Ridge[] = [
  { level: 0.47, relief: 88, jagged: 1, treeHeight: 0, parallax: 0.02 },
  { level: 0.52, relief: 66, jagged: 0.8, treeHeight: 0, parallax: 0.055 },
  { level: 0.575, relief: 46, jagged: 0.2, treeHeight: 19, parallax: 0.13 },
  { level: 0.65, relief: 40, jagged: 0, treeHeight: 38, parallax: 0.28 },
];

const STEP = 16;

export const layers: readonly Layer[] = RIDGES.map(({ level, parallax }, index) => ({
  level,
  parallax,
  draw: (pen, palette) => pen.at(0, 0, 1, () => drawRidge(pen.batch, palette, index), -1),
}));

export function drawSky(
  { batch }: Pen,
  palette: Palette,
  width: number,
  height: number,
  random: Random,
): void {
  const size = Math.min(width, height);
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

/** With y down. */
function drawRidge(batch: Batch, palette: Palette, index: number): void {
  const { relief, jagged, treeHeight } = RIDGES[index];
  const random = createRandom(palette.seed + index);
  const waves = [2, 5, 9, 17, 37].map((count) => ({
    count,
    phase: TAU * nextRandom(random),
    size: (2 / count) ** lerp(1.1, 0.72, jagged),
  }));
  const heightAt = (x: number): number => {
    let sum = 0;
    for (const { count, phase, size } of waves) {
      const angle = (TAU * count * x) / PERIOD + phase;
      sum += size * lerp(Math.sin(angle), (2 / Math.PI) * Math.asin(Math.sin(angle)), jagged);
    }
    return -0.75 * relief * sum;
  };

  const colour = palette.ridges[index];
  const isNearest = index === RIDGES.length - 1;
  const misty = mix(colour, palette.haze, isNearest ? 0.14 : 0.5);
  const mistLevel = relief + 70;
  const shadeAt = (y: number): number => mix(colour, misty, (y + relief) / (mistLevel + relief));

  // Trees come in stands, and the hill is drawn over their feet.
  for (let x = 0; treeHeight > 0 && x < PERIOD; x += treeHeight * randomBetween(random, 0.2, 0.7)) {
    const stand = Math.sin((TAU * 7 * x) / PERIOD + index) + Math.sin((TAU * 11 * x) / PERIOD);
    if (stand < 0.3) continue;
    const height = treeHeight * randomBetween(random, 0.55, 0.9) * (0.7 + 0.3 * stand);
    for (const lap of [0, PERIOD])
      drawPine(batch, { x: x + lap, y: heightAt(x) + 0.2 * height }, -height, shadeAt(heightAt(x)), 4);
  }
  strip(batch, (2 * PERIOD) / STEP + 1, (i) => {
    const top = heightAt(i * STEP);
    vertex(batch, i * STEP, top, shadeAt(top));
    vertex(batch, i * STEP, mistLevel, misty);
    vertex(batch, i * STEP, isNearest ? 1100 : mistLevel + 130, isNearest ? palette.trackside : misty);
  });

  // Each peak has a sunlit face, from its summit down a crooked spur and into the mist.
  const lit = mix(colour, palette.sun.glow, 0.36);
  for (let x = 0; treeHeight === 0 && x < 2 * PERIOD; x += STEP) {
    const summit = heightAt(x);
    if (summit >= heightAt(x - STEP) || summit > heightAt(x + STEP)) continue;
    let steps = 1;
    while (heightAt(x + (steps + 1) * STEP) > heightAt(x + steps * STEP)) steps++;
    if (steps < 3) continue;
    const drop = 1.7 * (heightAt(x + steps * STEP) - summit) + 12 * steps;
    strip(batch, steps + 1, (i) => {
      const down = (drop * i) / steps;
      const crook = i === 0 ? 0 : 11 * Math.sin(2.1 * i + summit);
      vertex(batch, x + 0.12 * down + crook, summit + down, lit, 1 - i / steps);
      vertex(batch, x + i * STEP, heightAt(x + i * STEP), lit, 1 - i / steps);
    });
  }
}
