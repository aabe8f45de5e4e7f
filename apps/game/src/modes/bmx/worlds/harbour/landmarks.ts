import { vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { strip } from "../../../../render/shapes.ts";
import { LAMP, type Roll, type Sight, type Tones } from "../art.ts";
import { arc, hanging, type Pen, pointsOf } from "../pen.ts";

function drawPier(pen: Pen, colour: number, reach: number): void {
  pen.box(colour, -reach, 20, 2 * reach, 12);
  for (let x = 8 - reach; x < reach; x += 32) pen.box(colour, x, 0, 7, 22);
}

function drawCranes(pen: Pen, { dark, body, pale, white, red, teal }: Tones, roll: Roll): void {
  const paints = [red, teal, pale, body, mix(teal, dark, 0.5)];
  const drawContainer = (x: number, y: number): void => {
    pen.box(paints[Math.floor(roll(0, paints.length))], x, y, 56, 23);
    for (let rib = 6; rib < 54; rib += 7) pen.box(dark, x + rib, y + 3, 1.5, 17, 0.3);
  };
  for (const [x, size, boom] of [
    [-330, 0.78, 0.95],
    [330, 0.78, 0],
    [-40, 1.06, 0],
  ])
    pen.at(x, 30, size, () => {
      const paint = size < 1 ? mix(red, pale, 0.35) : red;
      const tip = [40 + 250 * Math.cos(boom), 250 + 250 * Math.sin(boom)];
      for (const leg of [-60, 44]) pen.box(paint, leg, 0, 14, 250);
      pen.stroke(paint, 8, [-54, 240, 50, 130, -54, 130]);
      pen.stroke(paint, 9, [-54, 250, 30, 356, 50, 250]);
      pen.truss(paint, 6, [-170, 250, 40, 250], 10, 18);
      pen.truss(paint, 6, [40, 250, ...tip], 12, 18, 12);
      pen.stroke(dark, 2, [-164, 258, 30, 356, ...tip]);
      pen.box(white, -140, 260, 66, 30);
      pen.oval(LAMP, 30, 360, 5);
      if (boom) return;
      pen.box(white, 160, 222, 46, 18);
      for (const rope of [164, 202]) pen.stroke(dark, 1.6, [rope, 224, rope, 160]);
      drawContainer(155, 138);
    });
  for (let x = -500; x < 470; x += 59)
    for (let row = 0, rows = roll(0.5, 4); row < rows; row++) drawContainer(x, 32 + 24 * row);
  drawPier(pen, dark, 530);
}

function drawLighthouse(pen: Pen, { dark, body, lit, pale, white, red, lamps }: Tones): void {
  for (const side of [-1, 1])
    strip(pen.batch, 2, (i) => {
      for (const edge of [-1, 1])
        vertex(pen.batch, 760 * side * i, 358 + edge * (9 + 62 * i), LAMP, (0.3 + 0.4 * lamps) * (1 - i));
    });
  for (let band = 0; band < 5; band++) {
    const [y, radius] = [70 + 52 * band, 54 - 4.6 * band];
    pen.turned(band % 2 ? mix(red, dark, 0.25) : pale, band % 2 ? red : white, 0, [
      y,
      radius,
      y + 52,
      radius - 4.6,
    ]);
    if (band % 2 === 0) pen.box(dark, -8, y + 18, 9, 17);
  }
  pen.turned(dark, body, 0, [322, 31, 332, 46, 338, 46]);
  pen.box(LAMP, -23, 338, 46, 40);
  pen.truss(dark, 2, [-45, 346, 45, 346], 8, 15);
  pen.turned(mix(red, dark, 0.4), red, 0, [377, 31, 394, 18, 402, 4, 420, 1]);
  pen.glow(0xffffff, 0, 360, 130, 0.9);
  pen.box(pale, 60, 60, 110, 56);
  pen.shape(red, [50, 114, 70, 146, 160, 146, 180, 114]);
  for (const x of [80, 130]) pen.box(LAMP, x, 86, 16, 18);
  pen.skyline(
    dark,
    0,
    [-520, 0, -510, 26, -220, 26, -170, 46, -110, 52, -80, 80, 60, 74, 190, 72, 230, 36, 290, 24, 330, 0],
  );
  pen.shape(lit, [190, 72, 230, 36, 290, 24, 330, 0, 210, 0, 170, 40], 0.4);
}

function drawFerrisWheel(pen: Pen, { dark, body, pale, white, red, teal, lamps }: Tones): void {
  const [hub, radius] = [240, 176];
  pen.glow(0xff6fc1, 0, hub, 300, 0.45 * lamps);
  for (const ring of [radius, radius - 18, 80]) pen.stroke(pale, 3.5, arc(0, hub, ring, 0, 2 * Math.PI, 48));
  for (const [i, { x, y }] of pointsOf(arc(0, hub, radius, 0, 2 * Math.PI, 16))
    .slice(1)
    .entries()) {
    pen.stroke(pale, 2, [0, hub, x, y]);
    for (const out of [0.3, 0.45, 0.6, 0.75, 0.9])
      pen.oval(i % 2 ? LAMP : 0xff9ad5, x * out, hub + (y - hub) * out, 3);
    pen.turned(i % 2 ? red : teal, i % 2 ? red : teal, x, [y - 34, 9, y - 27, 15, y - 9, 15, y, 2]);
    pen.box(LAMP, x - 11, y - 20, 22, 9);
  }
  pen.stroke(white, 10, [-100, 26, 0, hub, 100, 26]);
  pen.oval(red, 0, hub, 21);
  pen.oval(LAMP, 0, hub, 10);
  for (const [x, size] of [
    [-320, 1],
    [300, 0.8],
  ])
    pen.at(x, 30, size, () => {
      pen.box(body, -84, 0, 168, 56);
      pen.shape(LAMP, [-24, 0, 0, 52, 24, 0]);
      for (let gore = 0; gore < 8; gore++)
        pen.shape(gore % 2 ? white : red, [0, 130, 24 * gore - 96, 54, 24 * gore - 72, 54]);
      pen.shape(teal, [0, 128, 0, 156, 28, 147, 2, 140]);
    });
  drawPier(pen, dark, 460);
}

function drawBridge(pen: Pen, { dark, body, lit, red }: Tones): void {
  const [deck, top] = [130, 396];
  for (const [ends, sag] of [
    [[-290, top, 290, top], 236],
    [[-800, deck, -290, top], 56],
    [[290, top, 800, deck], 56],
  ] as const) {
    const cable = hanging(ends, sag, 26);
    pen.stroke(red, 5, cable);
    for (const { x, y } of pointsOf(cable)) {
      pen.stroke(red, 1.4, [x, y, x, deck]);
      pen.oval(LAMP, x, y + 3, 2.2);
    }
  }
  for (const x of [-290, 290]) {
    for (const leg of [-21, 21])
      pen.turned(mix(red, dark, 0.3), mix(red, lit, 0.25), x + leg, [20, 11, top + 12, 7]);
    for (const y of [70, 200, 270, 330, 382]) pen.box(mix(red, dark, 0.3), x - 20, y, 40, 16);
    pen.turned(dark, body, x, [0, 52, 26, 44]);
  }
  pen.truss(mix(red, dark, 0.45), 5, [-820, deck - 8, 820, deck - 8], 80, 17);
  for (const side of [-1, 1])
    pen.at(0, 0, side, () => pen.skyline(body, 0, [640, 0, 740, 70, 790, 140, 860, 150, 940, 60, 1040, 0]));
}

function drawLiner(pen: Pen, { dark, lit, pale, white, red, lamps }: Tones, roll: Roll): void {
  pen.glow(LAMP, 0, 170, 420, 0.2 * lamps);
  for (const x of [-190, -30, 130]) {
    for (let puff = 0; puff < 5; puff++)
      pen.oval(pale, x - 10 - 26 * puff, 356 + 15 * puff, 22 + 9 * puff, 12 + 3 * puff, 0.26 - 0.05 * puff);
    pen.shape(red, [x - 24, 220, x - 42, 342, x + 18, 342, x + 36, 220]);
    pen.shape(white, [x + 22, 220, x + 4, 342, x + 18, 342, x + 36, 220], 0.25);
    pen.shape(dark, [x - 38, 316, x - 42, 344, x + 18, 344, x + 22, 316]);
  }
  for (const x of [-400, 360]) pen.stroke(pale, 4, [x, 120, x - 16, 370]);
  for (const rope of [
    [-520, 134, -416, 370],
    [-416, 370, 344, 370],
    [344, 370, 540, 160],
  ])
    for (const { x, y } of pointsOf(hanging(rope, 12, rope[1] === rope[3] ? 36 : 12)))
      pen.oval(LAMP, x, y, 2.4);
  for (let deck = 0; deck < 4; deck++) {
    const [from, to, y] = [-430 + 46 * deck, 340 - 26 * deck, 124 + 27 * deck];
    pen.shape(mix(white, lit, 0.75 + 0.2 * (deck % 2)), [from, y, from, y + 27, to - 10, y + 27, to, y]);
    for (let x = from + 12; x < to - 24; x += 17) pen.box(LAMP, x, y + 10, 10, 7, roll(0.1, 0.7));
    pen.box(dark, from - 6, y + 25, to - from, 2.5, 0.6);
  }
  pen.shape(dark, [0, 0, -470, 0, -490, 56, -524, 84, -526, 134, 200, 128, 546, 160, 490, 0]);
  pen.shape(red, [-470, 0, -477, 20, 497, 20, 490, 0]);
  pen.stroke(white, 5, [-526, 132, 200, 126, 545, 158]);
  for (let x = -460; x < 450; x += 22)
    for (const y of [70, 98]) if (roll(0, 1) < 0.8) pen.oval(LAMP, x, y, 3, 3, 0.55);
}

export const HARBOUR_SIGHTS = {
  cranes: { draw: drawCranes },
  lighthouse: { draw: drawLighthouse },
  "ferris-wheel": { draw: drawFerrisWheel },
  "suspension-bridge": { draw: drawBridge },
  liner: { draw: drawLiner },
} satisfies Record<string, Sight>;
