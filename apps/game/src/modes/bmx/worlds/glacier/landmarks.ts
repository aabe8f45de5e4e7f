import { vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { strip } from "../../../../render/shapes.ts";
import { LAMP, type Roll, type Sight, type Tones } from "../art.ts";
import { arc, hanging, type Pen, pointsOf, trace } from "../pen.ts";

/** A crag with a level top from -120 to 120, at y = 0. */
function drawCrag(pen: Pen, { dark, body, white, pale }: Tones): void {
  pen.skyline(
    dark,
    -480,
    [
      -520, -480, -300, -190, -220, -150, -170, -50, -120, 0, 120, 0, 170, -70, 250, -120, 330, -240, 520,
      -480,
    ],
  );
  pen.shape(body, [170, -70, 250, -120, 330, -240, 520, -480, 120, -480, 130, -200, 60, -110, 120, 0]);
  pen.shape(pale, [-90, 0, -120, 0, -170, -50, -196, -104, -130, -52, -110, -84, -70, -30, -20, -56, 30, 0]);
  pen.shape(white, [100, 0, -20, 0, 40, -30, 70, -96, 110, -52, 190, -150, 250, -120, 170, -70, 120, 0]);
}

function drawIceCave(pen: Pen, { dark, white, teal, pale }: Tones, roll: Roll): void {
  const outside = [
    -680, -220, -520, 60, -470, 230, -380, 270, -330, 370, -170, 390, -90, 424, 90, 400, 210, 414, 330, 330,
    420, 300, 500, 90, 680, -220,
  ];
  const ice = mix(teal, pale, 0.35);
  pen.skyline(ice, -220, outside);
  const corners = pointsOf(outside);
  for (const [i, { x, y }] of corners.slice(0, -1).entries()) {
    const next = corners[i + 1];
    pen.shape(i % 2 ? white : dark, [x, y, next.x, next.y, 0.55 * x, 0.4 * y], roll(0.08, 0.3));
    if (y > 200 && next.y > 200)
      pen.shape(white, [
        x,
        y + 3,
        next.x,
        next.y + 3,
        0.97 * next.x,
        next.y - 16,
        0.48 * (x + next.x),
        (y + next.y) / 2 - 38,
        0.97 * x,
        y - 16,
      ]);
  }
  // The tunnel grows brighter as it goes in.
  for (const [depth, colour] of [
    mix(dark, 0x06205c, 0.6),
    0x124a9c,
    0x1c74c4,
    0x35a8e0,
    0x8ce4f4,
    0xf0ffff,
  ].entries()) {
    const size = 0.76 ** depth;
    const roof = trace(14, (t) => [
      16 * depth - 330 * size * Math.cos(Math.PI * t),
      14 * depth + 320 * size * Math.sin(Math.PI * t) ** 0.7 * roll(0.94, 1.04) || 0,
    ]);
    pen.skyline(colour, depth ? 10 * depth - 50 * size : -220, roof);
    for (const { x, y } of pointsOf(roof).slice(2, -2))
      for (const by of depth < 3 ? [-14, 10] : [])
        pen.shape(depth ? mix(colour, dark, 0.5) : ice, [
          x + by - 10 * size,
          y + 22 * size,
          x + by + 10 * size,
          y + 22 * size,
          x + by,
          y - roll(20, 76) * size,
        ]);
  }
}

function drawCableCar(pen: Pen, tones: Tones): void {
  const { dark, white, red, pale } = tones;
  pen.at(400, 290, 0.85, () => drawCrag(pen, tones), 1);
  pen.at(-470, 50, -0.7, () => drawCrag(pen, tones), 0.6);
  pen.truss(dark, 6, [-470, 46, -470, 220], 5, 70, 18);
  pen.box(dark, -510, 214, 80, 9);
  pen.stroke(dark, 3, [-800, -60, -470, 224]);
  const cable = hanging([-470, 224, 330, 372], 14, 10);
  pen.stroke(dark, 3.5, cable);
  for (const [i, size] of [
    [2, 0.7],
    [6, 1.35],
  ])
    pen.at(cable[2 * i], cable[2 * i + 1], size, () => {
      pen.stroke(dark, 7, [-18, -2, 18, 4]);
      pen.stroke(dark, 4, [0, 0, 7, -20, 0, -40]);
      pen.turned(mix(red, dark, 0.2), red, 0, [-108, 38, -94, 48, -56, 48, -42, 38]);
      pen.turned(pale, white, 0, [-43, 40, -36, 28]);
      for (const x of [-40, -12, 16]) pen.box(LAMP, x, -76, 24, 22);
      pen.box(white, -48, -90, 96, 4);
    });
  pen.shape(mix(red, dark, 0.45), [330, 290, 306, 384, 480, 360, 480, 290]);
  pen.stroke(white, 12, [292, 392, 494, 362]);
  for (const x of [340, 384, 428]) pen.box(LAMP, x, 322, 32, 22);
}

function drawObservatory(pen: Pen, tones: Tones): void {
  const { dark, body, white, pale, red } = tones;
  pen.at(0, 130, 1.7, () => drawCrag(pen, tones), 0.75);
  pen.faded(
    (y) => 0.6 * (1 - (y - 330) / 320),
    () => pen.shape(0x9dffd0, [50, 330, 56, 324, 420, 640, 396, 650]),
  );
  pen.turned(mix(pale, body, 0.4), pale, -20, [128, 112, 226, 112]);
  pen.turned(
    pale,
    white,
    -20,
    trace(12, (t) => [232 + 122 * Math.sin((Math.PI / 2) * t), 122 * Math.cos((Math.PI / 2) * t)]),
  );
  pen.shape(dark, [10, 250, ...arc(-20, 232, 123, 0.5, 1.3, 6)]);
  pen.stroke(body, 30, [24, 276, 92, 350]);
  pen.stroke(white, 38, [86, 343, 98, 356]);
  pen.box(dark, -146, 222, 252, 11);
  for (let x = -106; x < 80; x += 38) pen.box(LAMP, x, 168, 16, 28);
  pen.truss(pale, 4, [160, 128, 160, 196], 3, 40, 10);
  pen.shape(white, arc(182, 232, 46, 2.5, 5.6, 10));
  pen.stroke(white, 2, [150, 252, 200, 256, 214, 206]);
  pen.truss(pale, 2.5, [-180, 128, -180, 320], 12, 18, 3);
  pen.glow(red, -180, 322, 22, 1);
}

function drawIcebreaker(pen: Pen, { dark, body, white, pale, red, teal }: Tones, roll: Roll): void {
  for (let puff = 0; puff < 6; puff++)
    pen.oval(white, -150 - 40 * puff, 330 + 14 * puff, 22 + 10 * puff, 14 + 4 * puff, 0.4 - 0.06 * puff);
  pen.shape(dark, [-160, 120, -156, 316, -104, 316, -90, 120]);
  pen.box(0xf2dc6a, -157, 276, 56, 20);
  pen.truss(dark, 4, [60, 300, 60, 416], 6, 30, 6);
  for (const y of [360, 390]) pen.box(dark, 30, y, 60, 4);
  pen.stroke(0xf2dc6a, 9, [-290, 110, -290, 180, -400, 250]);
  pen.stroke(dark, 2, [-400, 250, -400, 170]);
  pen.box(white, -80, 120, 250, 160);
  pen.box(pale, -80, 120, 70, 160);
  pen.shape(white, [-40, 276, -50, 318, 200, 318, 184, 276]);
  pen.shape(dark, [-34, 290, -38, 308, 192, 308, 186, 290]);
  for (const y of [186, 216, 246])
    for (let x = -62; x < 160; x += 28) pen.box(roll(0, 1) < 0.3 ? LAMP : body, x, y, 14, 12);
  pen.shape(red, [0, -30, -420, -30, -440, 112, -120, 126, -90, 156, 200, 176, 450, 216, 410, 130, 270, -30]);
  pen.shape(dark, [-420, -30, -428, 26, 366, 80, 270, -30]);
  pen.stroke(white, 6, [-440, 112, -120, 126, -90, 156, 200, 176, 450, 216]);
  pen.oval(dark, 360, 168, 9);
  pen.skyline(pale, -220, [-700, -220, -540, -4, 560, 6, 720, -220]);
  for (let x = -520; x < 540; x += roll(40, 80)) {
    const height = roll(14, 34) + (x > 220 && x < 460 ? roll(30, 70) : 0);
    pen.shape(mix(teal, white, 0.45), [x - 44, -6, x - 10, height, x + 30, 0.7 * height, x + 50, -6]);
    pen.shape(white, [x - 10, height, x + 30, 0.7 * height, x + 50, -6, x + 8, 4]);
  }
}

function drawAurora({ batch }: Pen): void {
  for (const [curtain, colour] of [0x4fd8ff, 0x3dffa8, 0x7dffb0].entries())
    strip(batch, 241, (i) => {
      const t = i / 240;
      const x = 2600 * (t - 0.5) + 70 * Math.sin(26 * t + curtain);
      const hem =
        290 - 46 * curtain + 62 * Math.sin(13 * t + 2.2 * curtain) + 20 * Math.cos(26 * t + curtain);
      const ray = 0.7 + 0.18 * Math.sin(1.7 * i) + 0.12 * Math.sin(0.43 * i + curtain);
      const alpha = Math.sin(Math.PI * t) * ray * (0.6 + 0.4 * Math.sin(19 * t + 3 * curtain));
      vertex(batch, x, hem - 12, colour, 0);
      vertex(batch, x, hem, mix(colour, 0xffffff, 0.3), alpha);
      vertex(batch, x + 8, hem + 60 * ray, colour, 0.45 * alpha);
      vertex(batch, x + 16, hem + 130 * ray, 0x9a6bff, 0.25 * alpha);
      vertex(batch, x + 28, hem + 250 * ray, 0xd05bff, 0);
    });
}

export const GLACIER_SIGHTS = {
  "ice-cave": { draw: drawIceCave },
  "cable-car": { draw: drawCableCar },
  observatory: { draw: drawObservatory },
  icebreaker: { draw: drawIcebreaker },
  aurora: { draw: drawAurora, parallax: 0.02 },
} satisfies Record<string, Sight>;
