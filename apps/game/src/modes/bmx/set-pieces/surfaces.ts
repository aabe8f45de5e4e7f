// Mud is lumpy, ice is jagged and a pad is a row of arrows, so that none is told by its colour alone.
import type { Ground, Span, Surfaces } from "hangtime/vehicles";
import { CREAM, mix } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import { ellipse, polygon, line as stroke } from "../../../render/shapes.ts";
import { BOOST, drawChevron, ICE, INK, MUD, WET_MUD } from "../marks.ts";
import { band, every, onLine, type Sheet } from "./sheet.ts";

const PALE_ICE = 0xa8f4ff;
const ICE_BED = 0x0a2a66;

export function drawSurfaces(sheet: Sheet, line: Ground, { mud = [], ice = [], pads = [] }: Surfaces): void {
  const isInView = ([from, to]: Span): boolean => to > sheet.left && from < sheet.right;
  for (const span of mud.filter(isInView)) drawMud(sheet, line, span);
  for (const span of ice.filter(isInView)) drawIce(sheet, line, span);
  for (const span of pads.filter(isInView)) drawPad(sheet, line, span);
}

function drawMud(sheet: Sheet, line: Ground, [from, to]: Span): void {
  const { back, bold, time } = sheet;
  band(
    sheet,
    line,
    [from, to],
    [
      [2 * bold, WET_MUD],
      [-1 * bold, MUD],
      [-9 * bold, MUD],
    ],
  );
  for (const x of every(sheet, from + 12, to - 12, 26)) {
    const at = onLine(sheet, line, x);
    const chance = randomAt(x, 1);
    const sag = (6 + 9 * chance * chance) * bold;
    ellipse(back, at(0, -4 * bold - sag), Math.min(20, x - from, to - x), sag, MUD, 1, 1, 14);
    // A bubble swells, and sinks again.
    const radius = bold * (3 + 4.5 * randomAt(x, 2) * Math.abs(Math.sin(1.3 * time + 9 * chance)));
    ellipse(back, at(0, bold), 1.5 * radius, radius, WET_MUD, 1, 1, 10);
    ellipse(back, at(-0.15 * radius, bold - 0.45 * radius), 1.4 * radius, radius, MUD, 1, 1, 10);
  }
}

function drawIce(sheet: Sheet, line: Ground, [from, to]: Span): void {
  const { back, bold, time } = sheet;
  const root = -13 * bold;
  // The dark bed shows it against snow and a glacier's blue.
  band(
    sheet,
    line,
    [from, to],
    [
      [0, ICE_BED],
      [root - 7 * bold, ICE_BED],
      [root - 30 * bold, ICE_BED, 0],
    ],
  );
  band(
    sheet,
    line,
    [from, to],
    [
      [1, 0xffffff],
      [-3 * bold, PALE_ICE],
      [root, ICE],
    ],
  );
  for (const x of every(sheet, from + 11, to - 11, 22)) {
    const at = onLine(sheet, line, x);
    const chance = randomAt(x, 3);
    polygon(
      back,
      [at(-11, root + 1), at(11, root + 1), at(4 - 8 * chance, root - (7 + 18 * chance ** 2) * bold)],
      ICE,
    );
    if (chance < 0.6) continue;
    stroke(back, at(-5, -11 * bold), at(4, -3 * bold), 2.2 * bold, 0xffffff, 0.9);
    const glint = 12 * bold * Math.max(0, Math.sin(2.4 * time + 40 * chance));
    stroke(back, at(0, 0), at(0, glint), 2.8 * bold, 0xffffff, 1, 0);
  }
}

function drawPad(sheet: Sheet, line: Ground, [from, to]: Span): void {
  const { back, bold, time } = sheet;
  band(
    sheet,
    line,
    [from, to],
    [
      [34 * bold, BOOST, 0],
      [0, BOOST, 0.42],
    ],
  );
  band(
    sheet,
    line,
    [from, to],
    [
      [1, BOOST],
      [-2 * bold, BOOST],
      [-2 * bold, INK],
      [-21 * bold, INK],
    ],
  );
  for (const x of every(sheet, from + 12 * bold, to - 2, 24)) {
    const pulse = 0.5 + 0.5 * Math.sin(x / 30 - 11 * time);
    const tip = onLine(sheet, line, x)(0, -11.5 * bold);
    drawChevron(back, tip, line.angleAt(x), 7.5 * bold, mix(BOOST, CREAM, 0.6 * pulse), 0.6 + 0.4 * pulse);
  }
}
