// What a rider flies through.
import { TAU } from "hangtime/vehicles";
import { type Batch, vertex } from "../../../render/batch.ts";
import { CREAM, GOOD, mix } from "../../../render/colour.ts";
import { smoothStep } from "../../../render/motion.ts";
import { randomAt } from "../../../render/noise.ts";
import { ellipse, line, type Point, strip } from "../../../render/shapes.ts";
import { drawChevron, GOLD, INK } from "../marks.ts";
import { every, type Sheet } from "./sheet.ts";

/** A hoop is seen nearly edge on: this is its width for its height. */
const HOOP = 0.36;
const BURST_SECONDS = 0.45;
/** Each cell of the air has one gust, which crosses it and fades (units). */
const CELL = { width: 190, height: 135, rows: 4 };

/** `takenFor` is the time since the rider flew through it (s). */
export function drawRing(sheet: Sheet, [x, y, radius]: readonly number[], takenFor?: number): void {
  const { back, front, bold } = sheet;
  const centre = sheet.at(x, y);
  /** The near side is the left, so a rider goes in behind it. */
  const half = (batch: Batch, side: number, size: number, width: number, colour: number, alpha = 1): void =>
    strip(batch, 15, (i) => {
      const [across, up] = [side * Math.sin((TAU * i) / 28), Math.cos((TAU * i) / 28)];
      for (const edge of [-width * bold, width * bold])
        vertex(batch, centre.x + (HOOP * size + edge) * across, centre.y + (size + edge) * up, colour, alpha);
    });
  if (takenFor === undefined) {
    ellipse(back, centre, 0.9 * radius, 1.45 * radius, GOLD, 0.4, 0);
    half(back, 1, radius, 3.6, INK, 0.55);
    half(back, 1, radius, 2.2, mix(GOLD, 0xb8741a, 0.5));
    half(front, -1, radius, 4.4, INK, 0.55);
    half(front, -1, radius, 3, GOLD);
    return;
  }
  const burst = smoothStep(-BURST_SECONDS, BURST_SECONDS, takenFor) * 2 - 1;
  ellipse(back, centre, HOOP * radius, radius, GOOD, 0.35, 0.35);
  for (const side of [-1, 1]) {
    half(back, side, radius, 1.2, GOOD);
    half(front, side, radius * (1 + 1.2 * burst), 4 * (1 - burst), CREAM, 1 - burst);
  }
}

/** Arrows that drift the way that it blows, faster for a stronger wind. */
export function drawWind(sheet: Sheet, [from, to, ax, ay]: readonly number[]): void {
  const { back, ground, bold, time } = sheet;
  const [angle, strength] = [Math.atan2(ay, ax), Math.hypot(ax, ay)];
  if (strength === 0) return;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const spacing = Math.min(CELL.width, Math.max(1, to - from));
  for (const column of every(sheet, from, to, spacing)) {
    for (let row = 0; row < CELL.rows; row++) {
      const chance = randomAt(column, row);
      const share = (time * Math.min(1.6, 0.3 + strength / 350) + chance) % 1;
      const travel = (share - 0.5) * CELL.width;
      const x = column + (randomAt(row, column) - 0.5) * spacing + travel * cos;
      if (x < from || x > to) continue;
      const tip = sheet.at(
        x,
        ground.heightAt(column) + (row + 0.6 + 0.6 * chance) * CELL.height + travel * sin,
      );
      const alpha = Math.min(1, 1.5 * Math.sin(Math.PI * share));
      const behind = (length: number): Point => ({ x: tip.x - length * cos, y: tip.y - length * sin });
      // A dark edge shows it against a pale sky.
      line(back, behind(3 * bold), behind(60 * bold), 5.5 * bold, INK, 0.3 * alpha, 0);
      drawChevron(back, behind(-2 * bold), angle, 8 * bold, INK, 0.35 * alpha);
      line(back, behind(3 * bold), behind(56 * bold), 3 * bold, CREAM, 0.85 * alpha, 0);
      drawChevron(back, tip, angle, 6 * bold, CREAM, alpha);
    }
  }
}
