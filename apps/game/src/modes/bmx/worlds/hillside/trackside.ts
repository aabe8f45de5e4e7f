import { nextRandom, randomBetween } from "hangtime/sim";
import type { Batch } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { line, type Point } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import type { Pen } from "../pen.ts";
import type { Stretch } from "../stretch.ts";
import { drawPine } from "./trees.ts";

export function drawTrackside({ batch }: Pen, stretch: Stretch, palette: Palette): void {
  const { random, heightAt, slopeAt, width, isClear, isSolid } = stretch;
  const foot = (x: number): Point => ({ x, y: heightAt(x) });
  // Ramps and landings stay bare, so that their shape can be read at speed.
  const isGentle = (x: number): boolean =>
    isClear(x, 60) && [-60, 0, 60].every((offset) => Math.abs(slopeAt(x + offset)) < 0.17);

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
    for (let blade = 0; blade < 4 && isSolid(x, 12); blade++) {
      const root = { x: x + 1.6 * blade, y: heightAt(x + 1.6 * blade) - 1 };
      const tip = { x: root.x + 1.8 * (blade - 1.8), y: root.y + randomBetween(random, 4, 10) };
      line(batch, root, tip, 1.5, palette.trackside, 1, 0.2);
    }
  }
}

function drawFence(batch: Batch, posts: Point[], { trackside }: Palette): void {
  for (const [i, { x, y }] of posts.entries()) {
    line(batch, { x, y: y - 3 }, { x: x + Math.sin(7 * x), y: y + 25 }, 3, trackside);
    const next = posts[i + 1];
    for (const rail of next ? [10, 19] : [])
      line(batch, { x, y: y + rail }, { x: next.x, y: next.y + rail + Math.sin(x + rail) }, 1.8, trackside);
  }
}
