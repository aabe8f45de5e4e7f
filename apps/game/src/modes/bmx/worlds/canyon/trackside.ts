// Cactus, telegraph poles and blown dust.

import { mix } from "../../../../render/colour.ts";
import { ellipse } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import { type Drift, rollOf, type Sketch } from "../art.ts";
import { hanging, type Pen } from "../pen.ts";
import { hasRoom, type Stretch } from "../stretch.ts";
import { drawAgave, drawSaguaro, drawWheel } from "./shapes.ts";

export function drawTrackside(pen: Pen, stretch: Stretch, { trackside, ridges }: Palette): void {
  const { heightAt, width } = stretch;
  const roll = rollOf(stretch.random);
  const colour = mix(trackside, ridges[3], 0.65);
  const start = roll(40, 500);
  const poles = [start, start + 190, start + 380].filter((x) => hasRoom(stretch, x, 24));
  for (const [i, x] of poles.length > 1 && roll(0, 1) < 0.5 ? poles.entries() : []) {
    const top = heightAt(x) + 140;
    pen.stroke(colour, 4, [x, top - 150, x + 2, top + 10]);
    for (const y of [top, top - 14]) pen.stroke(colour, 3, [x - 16, y, x + 19, y + 1]);
    const next = poles[i + 1];
    if (next - x < 200 && stretch.isClear(x + 95, 95))
      for (const drop of [0, 14])
        pen.stroke(colour, 0.9, hanging([x, top - drop, next, heightAt(next) + 140 - drop], 16));
  }
  for (let x = roll(30, 120); x < width - 40; x += roll(50, 210)) {
    const [kind, size] = [roll(0, 1), roll(0.7, 1.15)];
    if (!hasRoom(stretch, x, 36)) continue;
    pen.at(x, heightAt(x), size, () => {
      if (kind < 0.35) drawSaguaro(pen, colour, roll);
      else if (kind < 0.92) pen.at(0, 0, 0.42, () => drawAgave(pen, trackside, roll));
      else drawWheel(pen, colour, 0, 11, 17, 10, 2.6);
    });
  }
}

function rocks(plant: Sketch): Sketch {
  return (pen, palette, roll) => {
    const colour = mix(palette.earth[4], 0, 0.35);
    plant(pen, { ...palette, trackside: colour }, roll);
    pen.skyline(
      colour,
      -4,
      [-250, -4, -190, 16, -150, 20, -128, 52, -70, 62, -40, 34, 60, 26, 140, 20, 250, -4],
    );
    pen.shape(palette.earth[2], [-128, 52, -70, 62, -40, 34, -78, 47]);
  };
}

export const foreground: readonly Sketch[] = [
  rocks((pen, { trackside }, roll) => pen.at(50, 22, 2, () => drawAgave(pen, trackside, roll))),
  rocks((pen, { trackside }) => {
    for (const [x, y, height] of [
      [20, 20, 108],
      [48, 20, 74],
      [-6, 30, 56],
      [74, 10, 52],
      [98, 10, 88],
      [122, 10, 44],
    ]) {
      pen.box(trackside, x - 10, y, 20, height - 10);
      pen.oval(trackside, x, y + height - 10, 10);
    }
  }),
  rocks((pen, { trackside }) => {
    drawWheel(pen, trackside, 60, 46, 62, 12, 9);
    pen.stroke(trackside, 12, [170, 0, 184, 110]);
  }),
];

export function weather({ dust }: Palette): Drift[] {
  return [
    {
      count: 9,
      velocity: { x: -190, y: 0 },
      parallax: 0.9,
      draw: ({ batch }, beat) => ellipse(batch, { x: 0, y: 9 * Math.sin(beat) }, 160, 11, dust, 0.2, 0, 12),
    },
    {
      count: 46,
      velocity: { x: -260, y: -14 },
      parallax: 0.9,
      draw: (pen, beat) => pen.box(dust, 0, 12 * Math.sin(1.7 * beat), 9, 1.8, 0.55),
    },
  ];
}
