// Lamps and railings, moorings, and gulls by day or rain by night.

import { mix } from "../../../../render/colour.ts";
import { ellipse } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import { type Drift, LAMP, type Sketch } from "../art.ts";
import { arc, hanging, type Pen } from "../pen.ts";
import { hasRoom, type Stretch } from "../stretch.ts";

/** Between the posts of a railing (units). */
const SPAN = 64;

export function drawTrackside(pen: Pen, stretch: Stretch, { trackside, ridges, isNight }: Palette): void {
  const { heightAt, width } = stretch;
  const colour = mix(trackside, ridges[3], 0.25);
  for (let x = 0; x < width; x += SPAN) {
    if (!hasRoom(stretch, x, 24)) continue;
    const y = heightAt(x);
    pen.turned(colour, colour, x, [y - 4, 2.6, y + 18, 1.8, y + 21, 3.4, y + 25, 1]);
    if (hasRoom(stretch, x + SPAN, 24))
      pen.stroke(colour, 1.3, hanging([x, y + 18, x + SPAN, heightAt(x + SPAN) + 18], 8, 6));
    if (x % (8 * SPAN) !== 3 * SPAN) continue;
    pen.at(x, y, 1, () => {
      pen.turned(colour, colour, 0, [-4, 5, 26, 3.6, 32, 2, 122, 1.5]);
      pen.stroke(colour, 2.6, arc(14, 122, 14, Math.PI, 0, 8));
      pen.faded(
        (up) => (up / 112) * (isNight ? 0.3 : 0.12),
        () => pen.shape(LAMP, [24, 112, 32, 112, 54, 0, 2, 0]),
      );
      pen.glow(LAMP, 28, 112, 42, isNight ? 0.85 : 0.5);
      pen.oval(LAMP, 28, 113, 5);
      pen.turned(colour, colour, 28, [114, 9, 123, 2]);
    });
  }
}

function drawPost(pen: Pen, colour: number, x: number, height: number): void {
  pen.turned(colour, mix(colour, 0xffffff, 0.06), x, [-4, 17, height - 5, 16, height, 12]);
  pen.box(colour, x - 20, height - 32, 40, 13);
}

const inkOf = ({ earth }: Palette): number => mix(earth[4], 0, 0.35);

export const foreground: readonly Sketch[] = [
  (pen, palette) => {
    const ink = inkOf(palette);
    for (const [x, height] of [
      [-190, 80],
      [-156, 56],
      [150, 92],
    ])
      drawPost(pen, ink, x, height);
    pen.stroke(ink, 6, hanging([-190, 56, 150, 66], 44, 16));
    pen.stroke(ink, 2, [150, 90, 150, 104]);
    pen.shape(palette.edge, [148, 112, 124, 114, 144, 102, 160, 104, 166, 116, 164, 126, 156, 124]);
    pen.shape(ink, [124, 114, 152, 115, 144, 107]);
    pen.shape(LAMP, [164, 125, 174, 121, 165, 120]);
  },
  (pen, palette) => {
    const ink = inkOf(palette);
    pen.turned(ink, ink, 0, [-4, 40, 16, 48, 30, 40]);
    pen.truss(ink, 6, [0, 26, 0, 96], 2, 54, 20);
    pen.turned(ink, ink, 0, [94, 18, 100, 18, 100, 7, 116, 7, 124, 0]);
    pen.glow(0xff5a6e, 0, 108, 26, 1);
  },
  (pen, palette) => {
    const ink = inkOf(palette);
    pen.skyline(
      ink,
      -4,
      [-200, -4, -194, 30, -120, 26, -120, 84, -128, 92, -30, 92, -40, 84, -32, 28, 90, 36, 190, 62, 150, -4],
    );
    for (const x of [-106, -74]) pen.box(LAMP, x, 58, 22, 18, 0.8);
    pen.stroke(ink, 5, [30, 20, 30, 130]);
    pen.stroke(ink, 2, [-80, 92, 30, 126, 184, 60]);
  },
];

export function weather({ edge, haze, dust, isNight }: Palette): Drift[] {
  const mist: Drift = {
    count: 4,
    velocity: { x: -30, y: 0 },
    parallax: 0.5,
    draw: ({ batch }) => ellipse(batch, { x: 0, y: 0 }, 160, 26, haze, 0.2, 0, 12),
  };
  const rain: Drift = {
    count: 130,
    velocity: { x: -160, y: -900 },
    parallax: 0.5,
    draw: (pen) => pen.shape(dust, [0, 0, 1.8, 0, 13, 34], 0.5),
  };
  const gulls: Drift = {
    count: 8,
    velocity: { x: 60, y: 0 },
    parallax: 0.35,
    reach: 0.42,
    draw(pen, beat): void {
      const [flap, y] = [Math.sin(5 * beat), 14 * Math.sin(0.6 * beat)];
      for (const side of [-1, 1])
        pen.shape(edge, [
          9 * side,
          y + 3 + 4 * flap,
          0,
          y - 3,
          0,
          y + 1,
          9 * side,
          y + 7 + 4 * flap,
          22 * side,
          y + 2 + 10 * flap,
        ]);
    },
  };
  return [mist, isNight ? rain : gulls];
}
