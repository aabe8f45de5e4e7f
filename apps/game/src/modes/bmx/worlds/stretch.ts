import { createRandom, type Random } from "hangtime/sim";
import { GAP_DEPTH, type Ground, lerp, pieceAt, WALL_WIDTH } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../render/batch.ts";
import { mix } from "../../../render/colour.ts";
import { type Point, strip } from "../../../render/shapes.ts";

/** One stretch of ground, in coordinates from its own origin, which keep their precision far along a course. */
export interface Stretch {
  left: number;
  base: number;
  width: number;
  /** Height at a local x, from the local origin. It runs on across a gap. */
  heightAt(x: number): number;
  slopeAt(x: number): number;
  random: Random;
  /** The top of the earth from left to right, which goes down each gap's face and along its floor. */
  outline: Point[];
  /** The parts of the outline that can be ridden. */
  tops: Point[][];
  /** Those within `REACH` of it. */
  gaps: number[][];
  /** No gap is within `reach` of x. */
  isSolid(x: number, reach: number): boolean;
  /** Nor is a wall or a loop. */
  isClear(x: number, reach: number): boolean;
}

export const STRETCH_WIDTH = 1024;
export const STEP = 8;
/** The furthest that a stretch looks past its ends. */
export const REACH = 192;
/** Deep enough to reach the foot of any screen. */
export const BEDROCK = 9000;
/** The depth by which the ground has its darkest colour. */
const DARKEST = 620;

export function createStretch(ground: Ground, index: number): Stretch {
  const left = index * STRETCH_WIDTH;
  const base = ground.heightAt(left);
  const heightAt = (x: number): number => ground.heightAt(left + x) - base;
  const layout = ground.setPieces?.layout ?? {};
  const nearby = (spans: readonly (readonly number[])[] = []): number[][] =>
    spans
      .filter(([from, to]) => to > left - REACH && from < left + STRETCH_WIDTH + REACH)
      .map((span) => span.map((x) => x - left))
      .sort((a, b) => a[0] - b[0]);
  const gaps = nearby(layout.gaps);
  const built = nearby([
    ...(layout.gaps ?? []),
    ...(layout.walls ?? []).map(([x]) => [x, x + WALL_WIDTH]),
    ...(layout.loops ?? []).map(([x, radius]) => [x - radius, x + radius]),
  ]);
  const misses = (spans: number[][]) => (x: number, reach: number) =>
    spans.every(([from, to]) => x + reach <= from || x - reach >= to);

  const samples = samplesAcross(ground, left);
  const cuts = [0, ...gaps.flat().map((x) => Math.min(Math.max(x, 0), STRETCH_WIDTH)), STRETCH_WIDTH];
  // Ground and gaps take turns.
  const parts = cuts.slice(1).map((to, i) => {
    const xs = to > cuts[i] ? [cuts[i], ...samples.filter((x) => x > cuts[i] && x < to), to] : [];
    return xs.map((x) => ({ x, y: heightAt(x) - (i % 2) * GAP_DEPTH }));
  });
  return {
    left,
    base,
    width: STRETCH_WIDTH,
    heightAt,
    slopeAt: (x) => Math.tan(ground.angleAt(left + x)),
    random: createRandom(index),
    outline: parts.flat(),
    tops: parts.filter((part, i) => i % 2 === 0 && part.length > 0),
    gaps,
    isSolid: misses(gaps),
    isClear: misses(built),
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

/** A value at each step from 0 to `width`. */
export function tabulate(width: number, valueAt: (x: number) => number): number[] {
  const table = [];
  for (let x = 0; x <= width; x += STEP) table.push(valueAt(x));
  return table;
}

export function readAt(table: readonly number[], x: number): number {
  const i = Math.min(Math.floor(x / STEP), table.length - 2);
  return lerp(table[i], table[i + 1], x / STEP - i);
}

/** The earth's colour at a depth. */
export function earthAt(earth: readonly number[], depth: number): number {
  const place = Math.min(Math.max(depth / DARKEST, 0), 0.999) ** 0.75 * (earth.length - 1);
  return mix(earth[Math.floor(place)], earth[Math.floor(place) + 1], place % 1);
}

/** Fills under part of the outline, and above `floorAt`, with earth that darkens as it goes down. */
export function drawEarth(
  batch: Batch,
  { heightAt }: Stretch,
  outline: readonly Point[],
  earth: readonly number[],
  floorAt: (x: number) => number = () => -Infinity,
): void {
  strip(batch, outline.length, (i) => {
    const { x, y: top } = outline[i];
    const [level, floor] = [heightAt(x), floorAt(x)];
    for (const depth of [0, DARKEST / 6, DARKEST / 2, DARKEST, BEDROCK]) {
      const y = Math.min(top, Math.max(floor, level - depth));
      vertex(batch, x, y, earthAt(earth, level - y));
    }
  });
}

/** A band along the top of all that can be ridden. Its depth is measured square to a slope. */
export function drawCrust(
  batch: Batch,
  { tops, slopeAt }: Stretch,
  colour: number,
  depthAt: (x: number) => number,
  alpha = 1,
  lowerAlpha = alpha,
): void {
  for (const top of tops)
    strip(batch, top.length, (i) => {
      const { x, y } = top[i];
      vertex(batch, x, y, colour, alpha);
      vertex(batch, x, y - depthAt(x) * Math.min(3, Math.hypot(1, slopeAt(x))), colour, lowerAlpha);
    });
}

/** Whether a thing of this reach may stand at x. Ramps stay bare, so that their shape can be read at speed. */
export function hasRoom({ isClear, slopeAt }: Stretch, x: number, reach: number): boolean {
  return isClear(x, reach + 30) && [-reach, 0, reach].every((by) => Math.abs(slopeAt(x + by) + 0.1) < 0.22);
}

/** The highest level at which a thing of this reach is wholly under the surface. */
export function lowestNear({ heightAt }: Stretch, x: number, reach: number): number {
  return Math.min(...tabulate(2 * reach, (along) => heightAt(x - reach + along)), heightAt(x + reach));
}
