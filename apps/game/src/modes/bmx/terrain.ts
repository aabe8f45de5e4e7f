import type { BmxRun } from "hangtime/modes";
import { createRandom, nextRandom, type Random, randomBetween } from "hangtime/sim";
import { type Ground, lerp, pieceAt, TAU } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw, vertex } from "../../render/batch.ts";
import { mix } from "../../render/colour.ts";
import { type Point, polygon, strip } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";
import { drawTrackside } from "./trackside.ts";

/** The track and all beside it. Each stretch is drawn as it comes into view, so course length costs nothing. */
export interface Terrain {
  readonly root: Container;
  show(left: number, right: number): void;
  /** The course has changed between these x, and is drawn again by the next `show`. */
  forget(left: number, right: number): void;
}

/** One stretch of ground, in coordinates from its own origin, which keep their precision far along a course. */
export interface Stretch {
  left: number;
  width: number;
  /** Height at a local x, from the local origin. */
  heightAt(x: number): number;
  slopeAt(x: number): number;
  random: Random;
}

const STRETCH_WIDTH = 1024;
const STEP = 8;
/** The furthest that a stretch looks past its ends, to smooth its layers. */
const WIDEST_BLUR = 192;
/** How far down each layer of earth ends. The last must reach the foot of any screen. */
const LAYER_DEPTHS = [16, 62, 135, 240, 380, 560, 9000];
const THINNEST_LAYER = 6;
/** In one stretch. */
const STONES = 70;

export function createTerrain(run: Pick<BmxRun, "course" | "ground">, palette: Palette): Terrain {
  const root = new Container();
  const shown = new Map<number, Batch>();
  const spare: Batch[] = [];

  function build(index: number): Batch {
    const { ground } = run;
    const left = index * STRETCH_WIDTH;
    const base = ground.heightAt(left);
    const stretch: Stretch = {
      left,
      width: STRETCH_WIDTH,
      heightAt: (x) => ground.heightAt(left + x) - base,
      slopeAt: (x) => Math.tan(ground.angleAt(left + x)),
      random: createRandom(index),
    };
    const batch = redraw(spare.pop() ?? createBatch(), (blank) => {
      drawTrackside(blank, stretch, run.course, palette);
      drawEarth(blank, stretch, samplesAcross(ground, left), palette);
    });
    root.addChild(batch.mesh).position.set(left, base);
    return batch;
  }

  function putAway(isStale: (index: number) => boolean): void {
    for (const [index, batch] of shown) {
      if (!isStale(index)) continue;
      shown.delete(index);
      batch.mesh.visible = false;
      spare.push(batch);
    }
  }

  return {
    root,
    forget: (left, right) =>
      putAway(
        (index) =>
          (index + 1) * STRETCH_WIDTH + WIDEST_BLUR >= left && index * STRETCH_WIDTH - WIDEST_BLUR <= right,
      ),
    show(left: number, right: number): void {
      // A tree or a flag may hang over the end of its stretch.
      const first = Math.floor((left - 100) / STRETCH_WIDTH);
      const last = Math.floor((right + 100) / STRETCH_WIDTH);
      putAway((index) => index < first || index > last);
      for (let index = first; index <= last; index++) if (!shown.has(index)) shown.set(index, build(index));
    },
  };
}

/** Even steps, and the ends of every piece, so that the sharpest lip is drawn where the physics has it. */
function samplesAcross(ground: Ground, left: number): number[] {
  const steps = tabulate(STRETCH_WIDTH, (x) => x);
  const edges = ground.edges.subarray(pieceAt(ground, left) + 1, pieceAt(ground, left + STRETCH_WIDTH) + 1);
  return edges.length > STRETCH_WIDTH
    ? steps
    : [...steps, ...edges.map((x) => x - left)].sort((a, b) => a - b);
}

/** Where each layer ends, at each step. Deeper layers follow the surface more loosely, and wander a little. */
function floorsOf({ heightAt, left }: Stretch): number[][] {
  const surface = tabulate(STRETCH_WIDTH + 2 * WIDEST_BLUR, (x) => heightAt(x - WIDEST_BLUR));
  const near = (x: number): number => readAt(surface, x + WIDEST_BLUR);
  return LAYER_DEPTHS.map((depth, layer) => {
    const blur = Math.min(depth * 0.8, WIDEST_BLUR);
    return tabulate(STRETCH_WIDTH, (x) => {
      const level = (near(x - blur) + near(x - blur / 3) + near(x + blur / 3) + near(x + blur)) / 4;
      const wander =
        Math.sin((left + x) / (70 + 45 * layer) + 2 * layer) + 0.5 * Math.sin((left + x) / (37 + 19 * layer));
      return level - depth + wander * (1.5 + 3.2 * layer);
    });
  });
}

/** A value at each step from 0 to `width`. */
function tabulate(width: number, valueAt: (x: number) => number): number[] {
  const table = [];
  for (let x = 0; x <= width; x += STEP) table.push(valueAt(x));
  return table;
}

function readAt(table: readonly number[], x: number): number {
  const i = Math.min(Math.floor(x / STEP), table.length - 2);
  return lerp(table[i], table[i + 1], x / STEP - i);
}

function drawEarth(batch: Batch, stretch: Stretch, samples: number[], { earth, edge }: Palette): void {
  const { heightAt, slopeAt, random } = stretch;
  const floors = floorsOf(stretch);

  const levels = samples.map(heightAt);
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
  strip(batch, samples.length, (i) => {
    const x = samples[i];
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
