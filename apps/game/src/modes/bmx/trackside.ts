// What stands beside the track: trees, fences, grass, and the flags that mark the course.
import type { BmxCourse } from "hangtime/modes";
import { nextRandom, randomBetween } from "hangtime/sim";
import type { Batch } from "../../render/batch.ts";
import { CREAM, GOOD, mix } from "../../render/colour.ts";
import { disc, glow, line, type Point, polygon, rectangle } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";
import type { Stretch } from "./terrain.ts";
import { drawPine } from "./trees.ts";

/** A flag closer than this to the last is not drawn, so that any number of checkpoints costs little (units). */
const FLAG_SPACING = 10;

/** A checkpoint's, from the foot of its pole (units). */
export const FLAG = { width: 42, height: 112 };

export function drawTrackside(batch: Batch, stretch: Stretch, course: BmxCourse, palette: Palette): void {
  const { random, heightAt, slopeAt, width, left } = stretch;
  const foot = (x: number): Point => ({ x, y: heightAt(x) });
  // Ramps and landings stay bare, so that their shape can be read at speed.
  const isGentle = (x: number): boolean =>
    [-60, 0, 60].every((offset) => Math.abs(slopeAt(x + offset)) < 0.17);

  for (let x = randomBetween(random, 60, 400); x < width - 130; x += randomBetween(random, 260, 620)) {
    const count = 1 + Math.floor(3.4 * nextRandom(random));
    for (let tree = count - 1; tree >= 0; tree--) {
      const at = x + tree * randomBetween(random, 22, 34);
      const colour = mix(palette.trackside, palette.ridges[3], tree % 2 === 1 ? 0.55 : 0.15);
      if (isGentle(at)) drawPine(batch, foot(at), randomBetween(random, 95, 175) - 14 * tree, colour, 7);
    }
  }

  const fenceStart = randomBetween(random, 20, width - 360);
  const posts = Array.from({ length: 5 + Math.floor(6 * nextRandom(random)) }, (_, i) => fenceStart + 34 * i);
  if (posts.every(isGentle)) drawFence(batch, posts.map(foot), palette);

  for (let x = 6; x < width - 12; x += randomBetween(random, 8, 70)) {
    for (let blade = 0; blade < 4; blade++) {
      const root = { x: x + 1.6 * blade, y: heightAt(x + 1.6 * blade) - 1 };
      const tip = { x: root.x + 1.8 * (blade - 1.8), y: root.y + randomBetween(random, 4, 10) };
      line(batch, root, tip, 1.5, palette.trackside, 1, 0.2);
    }
  }

  const isHere = (x: number): boolean => x >= left && x < left + width;
  let clearFrom = -Infinity;
  for (const x of course.checkpoints?.filter(isHere) ?? []) {
    if (x < clearFrom) continue;
    drawCheckpoint(batch, foot(x - left), palette);
    clearFrom = x + FLAG_SPACING;
  }
  if (course.finish !== undefined && isHere(course.finish))
    drawFinish(batch, foot(course.finish - left), palette);
}

function drawFence(batch: Batch, posts: Point[], { trackside }: Palette): void {
  for (const [i, { x, y }] of posts.entries()) {
    line(batch, { x, y: y - 3 }, { x: x + Math.sin(7 * x), y: y + 25 }, 3, trackside);
    const next = posts[i + 1];
    for (const rail of next ? [10, 19] : [])
      line(batch, { x, y: y + rail }, { x: next.x, y: next.y + rail + Math.sin(x + rail) }, 1.8, trackside);
  }
}

function drawCheckpoint(batch: Batch, { x, y }: Point, { trackside }: Palette): void {
  const top = { x, y: y + FLAG.height };
  glow(batch, top, 34, GOOD, 0.5);
  line(batch, { x, y: y - 4 }, top, 3, trackside, 1, 2);
  polygon(
    batch,
    [
      { x: x + 1, y: y + 106 },
      { x: x + 20, y: y + 102 },
      { x: x + FLAG.width, y: y + 91 },
      { x: x + 20, y: y + 88 },
      { x: x + 1, y: y + 82 },
    ],
    GOOD,
  );
  disc(batch, top, 3.2, CREAM);
}

/** A chequered banner between two poles, with the line under its middle. */
function drawFinish(batch: Batch, { x, y }: Point, { trackside }: Palette): void {
  const square = 10;
  for (const side of [-62, 62]) {
    const top = { x: x + side, y: y + 158 };
    glow(batch, top, 40, CREAM, 0.55);
    line(batch, { x: top.x, y: y - 120 }, top, 5, trackside, 1, 3.5);
    disc(batch, top, 4, CREAM);
  }
  for (let column = -6; column < 6; column++) {
    const sag = 5 * Math.cos(((column + 0.5) * Math.PI) / 12);
    for (let row = 0; row < 3; row++) {
      const corner = { x: x + column * square, y: y + 120 + row * square - sag };
      rectangle(batch, corner, square, square, (column + row) % 2 === 0 ? CREAM : trackside);
    }
  }
  line(batch, { x, y }, { x, y: y + 115 }, 2, CREAM, 0.35);
}
