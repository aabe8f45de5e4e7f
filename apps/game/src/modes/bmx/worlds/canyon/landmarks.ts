import { vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { strip } from "../../../../render/shapes.ts";
import { LAMP, type Roll, type Sight, type Tones } from "../art.ts";
import { arc, type Pen, trace } from "../pen.ts";
import { drawWheel } from "./shapes.ts";

function drawKnoll(pen: Pen, colour: number): void {
  pen.skyline(
    colour,
    -220,
    [-640, -220, -470, -50, -330, -14, -300, 22, 340, 22, 372, -20, 500, -60, 640, -220],
  );
}

/** Puffs that grow as they trail away to the left. */
function drawSmoke(pen: Pen, colour: number, x: number, y: number): void {
  for (let i = 0; i < 9; i++)
    pen.oval(colour, x - 3.6 * i * i - 6 * i, y + 30 * Math.sqrt(i), 9 + 5 * i, 8 + 2.6 * i, 0.6 - 0.06 * i);
}

function drawWaterTower(pen: Pen, { dark, body, lit, white, teal }: Tones): void {
  pen.truss(dark, 10, [0, 0, 0, 226], 3, 200, 124);
  pen.box(dark, -7, 0, 14, 226);
  pen.truss(dark, 2.4, [-124, 10, -98, 340], 22, 12);
  pen.turned(mix(teal, dark, 0.35), mix(teal, white, 0.3), 0, [232, 92, 352, 86]);
  for (const y of [246, 334]) pen.box(dark, -91, y, 182, 4);
  pen.shape(white, [
    -8,
    291,
    ...trace(10, (t, i) => [
      -8 + (i % 2 ? 13 : 33) * Math.sin(6.283 * t),
      291 + (i % 2 ? 13 : 33) * Math.cos(6.283 * t),
    ]),
  ]);
  pen.turned(dark, lit, 0, [350, 106, 398, 7, 420, 1]);
  pen.box(dark, -116, 220, 232, 12);
  pen.stroke(dark, 9, [86, 244, 150, 226, 160, 196]);

  pen.truss(dark, 4, [270, 0, 270, 230], 6, 70, 8);
  for (let blade = 0; blade < 14; blade++)
    pen.shape(blade % 2 ? lit : white, [
      270,
      240,
      ...arc(270, 240, 54, 0.449 * blade, 0.449 * blade + 0.3, 1),
    ]);
  pen.shape(dark, [270, 240, 366, 258, 356, 240, 366, 222]);
  pen.oval(dark, 270, 240, 9);
  pen.skyline(body, 0, [-290, 76, -230, 112, -170, 76]);
  pen.stroke(dark, 8, [-300, 72, -230, 114, -160, 72]);
  pen.box(LAMP, -242, 50, 22, 24);
  drawKnoll(pen, body);
}

function drawArch(pen: Pen, { dark, body, lit }: Tones, roll: Roll): void {
  const inner = [
    -330, -220, -262, 0, -250, 110, -226, 200, -170, 280, -90, 330, 10, 346, 110, 326, 190, 268, 236, 180,
    246, 90, 270, 0, 330, -220,
  ];
  const outer = [
    -700, -220, -520, 10, -452, 120, -440, 290, -350, 384, -150, 412, 10, 408, 150, 396, 290, 350, 352, 230,
    340, 120, 420, 10, 640, -220,
  ];
  const bands = [lit, mix(body, lit, 0.35), body, mix(body, dark, 0.5), body, mix(body, lit, 0.25)];
  const seams = [0, 0.14, 0.3, 0.52, 0.62, 0.9, 1].map((share) =>
    trace(12, (_, i) => {
      const across = share % 1 ? share + roll(-0.045, 0.045) : share;
      return [0, 1].map((axis) => inner[2 * i + axis] + across * (outer[2 * i + axis] - inner[2 * i + axis]));
    }),
  );
  for (const [band, colour] of bands.entries())
    strip(pen.batch, 13, (i) => {
      for (const seam of seams.slice(band, band + 2)) vertex(pen.batch, seam[2 * i], seam[2 * i + 1], colour);
    });
  for (const [x, y] of [
    [-30, 250],
    [26, 274],
    [60, 232],
  ])
    pen.stroke(dark, 2, [x - 11, y + 5, x, y, x + 11, y + 6]);
}

function drawTrestle(pen: Pen, { dark, body, lit, white, red }: Tones): void {
  for (let x = -400; x <= 400; x += 100) pen.truss(dark, 5, [x, -200, x, 226], 8, 84, 30);
  for (let y = -40; y < 200; y += 53) pen.box(dark, -480, y, 960, 4);
  pen.truss(dark, 6, [-500, 220, 500, 220], 40, 20);
  for (const side of [-1, 1])
    pen.at(0, 0, side, () => {
      pen.skyline(
        body,
        -220,
        [250, -220, 390, 20, 430, 70, 446, 210, 470, 234, 600, 234, 620, 90, 680, 30, 800, -220],
      );
      pen.shape(lit, [470, 234, 446, 210, 430, 70, 390, 20, 470, 60, 492, 234], 0.55);
    });
  drawSmoke(pen, white, 196, 326);
  for (const x of [-330, -210, -90]) {
    pen.box(red, x, 244, 110, 44);
    pen.box(dark, x - 4, 288, 118, 7);
    for (let window = 0; window < 5; window++) pen.box(LAMP, x + 9 + 20 * window, 266, 12, 14);
  }
  pen.skyline(
    dark,
    242,
    [
      28, 276, 74, 276, 74, 306, 122, 306, 118, 286, 148, 286, 152, 298, 164, 298, 168, 286, 190, 286, 184,
      318, 210, 318, 204, 286, 220, 282, 220, 256, 242, 242,
    ],
  );
  pen.box(LAMP, 88, 280, 18, 16);
  pen.glow(LAMP, 224, 272, 46, 0.9);
  for (let x = -312; x < 220; x += 40) pen.oval(dark, x, 241, 9);
}

function drawMine(pen: Pen, { dark, body, lit, pale, red, lamps }: Tones): void {
  pen.skyline(body, 0, [60, 0, 200, 150, 300, 190, 350, 260, 440, 250, 520, 90, 620, -100]);
  drawSmoke(pen, pale, 366, 350);
  pen.turned(dark, lit, 366, [150, 16, 340, 10, 346, 14]);
  for (const [x, y] of [
    [280, 180],
    [190, 120],
    [100, 60],
  ]) {
    pen.skyline(mix(red, dark, 0.5), 0, [x, y + 30, x + 110, y + 74]);
    pen.stroke(lit, 7, [x - 8, y + 28, x + 116, y + 77]);
    for (const along of [16, 46, 76]) pen.box(LAMP, x + along, y - 4, 14, 22);
  }
  pen.glow(LAMP, -130, 130, 300, 0.4 * lamps);
  pen.truss(dark, 11, [-130, 0, -130, 320], 5, 130, 64);
  pen.truss(dark, 8, [-350, 0, -160, 312], 9, 34);
  pen.truss(dark, 5, [-90, 130, 110, 84], 10, 18);
  pen.box(dark, -190, 310, 120, 12);
  drawWheel(pen, pale, -130, 356, 58, 10, 8);
  pen.stroke(pale, 2, [-72, 356, -72, 60]);
  pen.stroke(pale, 2, [-176, 392, -420, 0]);
  drawKnoll(pen, body);
  pen.shape(LAMP, [-164, 22, -158, 84, -102, 84, -96, 22]);
  for (const y of [150, 240, 326]) {
    pen.glow(LAMP, -130, y, 40, lamps);
    pen.oval(LAMP, -130, y, 4);
  }
}

function drawHoodoos(pen: Pen, { dark, body, lit, pale }: Tones, roll: Roll): void {
  // biome-ignore format: where each stands, and its height
  const spires = [[-330, 190], [-30, 230], [150, 200], [330, 250], [420, 150], [-240, 290], [-130, 380], [60, 300], [235, 350]];
  for (const [x, height] of spires) {
    let [y, middle, radius] = [0, x, 44 + height / 12];
    for (let bed = 0; y < height; bed++) {
      // The beds are level across them all, and the soft ones have worn thin.
      const top = Math.min(height, y + 26 + 15 * (bed % 3));
      const [next, narrow] = [
        middle + roll(-5, 5),
        9 + (30 + height / 12) * (1 - top / height) * roll(0.7, 1),
      ];
      const tint = [0, 0.28, 0.08][bed % 3];
      pen.shape(mix(body, pale, tint), [
        middle - radius,
        y,
        next - narrow,
        top,
        next + narrow,
        top,
        middle + radius,
        y,
      ]);
      pen.shape(mix(lit, pale, tint), [
        middle + 0.3 * radius,
        y,
        next + 0.4 * narrow,
        top,
        next + narrow,
        top,
        middle + radius,
        y,
      ]);
      [y, middle, radius] = [top, next, narrow + roll(0, 7)];
    }
    const [reach, tilt] = [roll(30, 52), roll(-9, 9)];
    pen.at(middle, height - 3, 1, () => {
      pen.shape(dark, [
        0,
        -2,
        -reach,
        8 - tilt,
        -reach - 5,
        22 - tilt,
        0.8 * reach,
        26 + tilt,
        reach + 8,
        9 + tilt,
      ]);
      pen.shape(
        lit,
        [0.3 * reach, 17, -reach - 5, 22 - tilt, 0.8 * reach, 26 + tilt, reach + 8, 9 + tilt],
        0.5,
      );
    });
  }
  pen.skyline(body, -220, [-660, -220, -460, 4, -250, 24, 0, 10, 240, 26, 500, 4, 660, -220]);
}

export const CANYON_SIGHTS = {
  "water-tower": { draw: drawWaterTower },
  arch: { draw: drawArch, ahead: -0.1 },
  trestle: { draw: drawTrestle },
  mine: { draw: drawMine },
  hoodoos: { draw: drawHoodoos },
} satisfies Record<string, Sight>;
