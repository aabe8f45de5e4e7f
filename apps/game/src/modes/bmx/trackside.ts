// What marks the course in every world: checkpoints, the finish, and the border with the next world.
import type { BmxCourse } from "hangtime/modes";
import type { Batch } from "../../render/batch.ts";
import { CREAM, GOOD, mix } from "../../render/colour.ts";
import { disc, glow, line, type Point, polygon, rectangle } from "../../render/shapes.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./worlds/pen.ts";
import { BEDROCK, lowestNear, type Stretch } from "./worlds/stretch.ts";

/** A flag closer than this to the last is not drawn, so that any number of checkpoints costs little (units). */
const FLAG_SPACING = 10;

/** A checkpoint's, from the foot of its pole (units). */
export const FLAG = { width: 42, height: 112 };

export function drawFlags(batch: Batch, stretch: Stretch, course: BmxCourse, palette: Palette): void {
  const { heightAt, width, left } = stretch;
  const foot = (x: number): Point => ({ x, y: heightAt(x) });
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

/** Half of the stone pier that stands where two worlds meet, at one end of a stretch. */
export function drawBorder(pen: Pen, stretch: Stretch, x: number, { earth, edge }: Palette): void {
  if (!stretch.isSolid(x, 60)) return;
  pen.at(x, lowestNear(stretch, x, 48) - 8, x === 0 ? 1 : -1, () => {
    pen.shape(earth[3], [0, 0, 30, 0, 56, -600, 56, -BEDROCK, 0, -BEDROCK]);
    pen.box(mix(earth[0], edge, 0.5), 0, -14, 42, 14);
    for (let y = -60; y > -600; y -= 60) pen.shape(edge, [0, y + 15, 13, y, 0, y - 15], 0.6 + y / 1000);
  });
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
