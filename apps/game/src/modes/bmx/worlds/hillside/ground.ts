import { nextRandom, type Random, randomBetween } from "hangtime/sim";
import { TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { type Point, polygon, strip } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import type { Pen } from "../pen.ts";
import { BEDROCK, REACH, readAt, STRETCH_WIDTH, type Stretch, tabulate } from "../stretch.ts";

/** How far down each layer of earth ends. */
const LAYER_DEPTHS = [16, 62, 135, 240, 380, 560, BEDROCK];
const THINNEST_LAYER = 6;
/** In one stretch. */
const STONES = 70;

/** Where each layer ends, at each step. Deeper layers follow the surface more loosely, and wander a little. */
function floorsOf({ heightAt, left }: Stretch): number[][] {
  const surface = tabulate(STRETCH_WIDTH + 2 * REACH, (x) => heightAt(x - REACH));
  const near = (x: number): number => readAt(surface, x + REACH);
  return LAYER_DEPTHS.map((depth, layer) => {
    const blur = Math.min(depth * 0.8, REACH);
    return tabulate(STRETCH_WIDTH, (x) => {
      const level = (near(x - blur) + near(x - blur / 3) + near(x + blur / 3) + near(x + blur)) / 4;
      const wander =
        Math.sin((left + x) / (70 + 45 * layer) + 2 * layer) + 0.5 * Math.sin((left + x) / (37 + 19 * layer));
      return level - depth + wander * (1.5 + 3.2 * layer);
    });
  });
}

export function drawGround({ batch }: Pen, stretch: Stretch, { earth, edge }: Palette): void {
  const { heightAt, slopeAt, random, outline } = stretch;
  const floors = floorsOf(stretch);

  const samples = outline.map(({ x }) => x);
  const levels = outline.map(({ y }) => y);
  const colourOf = (layer: number): number => earth[Math.min(layer, earth.length - 1)];
  for (const layer of LAYER_DEPTHS.keys()) {
    // Each is lightest along its top, so that the seams show.
    const isLast = layer === LAYER_DEPTHS.length - 1;
    const top = mix(colourOf(layer), earth[0], isLast ? 0 : 0.5 / (1 + layer / 2));
    strip(batch, samples.length, (i) => {
      vertex(batch, samples[i], levels[i], top);
      levels[i] = Math.min(readAt(floors[layer], samples[i]), levels[i] - THINNEST_LAYER);
      vertex(batch, samples[i], levels[i], colourOf(layer + 1));
    });
  }

  for (let i = 0; i < STONES; i++) {
    const x = randomBetween(random, 20, stretch.width - 20);
    const depth = 30 + 620 * nextRandom(random) ** 1.7;
    const size = 2 + (5 + depth / 24) * nextRandom(random) ** 3;
    const colour = mix(earth[1], earth[3], depth / 420);
    if (stretch.isSolid(x, 1.4 * size))
      drawStone(
        batch,
        { x, y: heightAt(x) - depth - size },
        size,
        [colour, mix(colour, edge, 0.13 - depth / 8000)],
        random,
      );
  }

  // The sun is ahead, so slopes that fall toward it catch the most light.
  const light = (x: number): number => 0.72 - 0.28 * Math.tanh(2.5 * slopeAt(x));
  for (const top of stretch.tops)
    strip(batch, top.length, (i) => {
      const { x } = top[i];
      const thickness = 2.6 * Math.min(3, Math.hypot(1, slopeAt(x)));
      const colour = mix(earth[0], edge, light(x));
      vertex(batch, x, heightAt(x), colour);
      vertex(batch, x, heightAt(x) - thickness, colour);
      vertex(batch, x, heightAt(x) - thickness, colour, 0.22);
      vertex(batch, x, heightAt(x) - 6 * thickness, colour, 0);
    });
}

/** A chipped stone, with one face toward the sun. */
function drawStone(
  batch: Batch,
  { x, y }: Point,
  size: number,
  [shade, lit]: number[],
  random: Random,
): void {
  const corners = Array.from({ length: 6 }, (_, i) => {
    const angle = (TAU * (i + randomBetween(random, -0.3, 0.3))) / 6;
    return { x: x + 1.4 * size * Math.cos(angle), y: y + size * Math.sin(angle) };
  });
  polygon(batch, corners, shade);
  polygon(batch, [{ x, y }, ...corners.slice(0, 3)], lit);
}
