// A city across the water, with boats on it.
import type { Random } from "hangtime/sim";
import { vertex } from "../../../../render/batch.ts";
import { mix } from "../../../../render/colour.ts";
import { strip } from "../../../../render/shapes.ts";
import type { Palette } from "../../palette.ts";
import { FOOT, LAMP, type Layer, layerOf, PERIOD, type Roll, rollOf, swell } from "../art.ts";
import { arc, type Pen, trace } from "../pen.ts";

/** Where the sea meets the sky, as a share of the screen from the top. */
const SEA_LEVEL = 0.53;

export function water({ ridges, sky }: Palette): number {
  return mix(mix(ridges[3], sky[1], 0.4), 0x1f8fa0, 0.28);
}

export function drawSky(pen: Pen, palette: Palette, width: number, height: number, random: Random): void {
  const { cloud, sun, haze, ridges, isNight } = palette;
  const roll = rollOf(random);
  const scale = Math.min(width, height) / 720;
  for (const [x, y, size] of [
    [0.1, 0.3, 1.2],
    [0.42, 0.17, 0.7],
    [0.6, 0.36, 0.8],
    [0.93, 0.29, 1.1],
  ])
    pen.at(width * x, height * y, scale * size, () => {
      const puffs = [-130, -80, -20, 45, 100, 140].map((at) => [
        at,
        roll(0.75, 1.1) * (62 - 0.27 * Math.abs(at)),
      ]);
      const topAt = (along: number): number =>
        Math.max(...puffs.map(([at, radius]) => Math.sqrt(Math.max(0, radius ** 2 - (along - at) ** 2))));
      pen.faded(
        (up) => (isNight ? 0.5 : 1) * (0.08 - up / 130),
        () =>
          pen.skyline(
            cloud,
            0,
            trace(90, (t) => [360 * t - 180, -topAt(360 * t - 180)]),
          ),
      );
    });

  const sea = [
    [SEA_LEVEL, mix(haze, ridges[1], 0.35)],
    [0.66, mix(haze, ridges[2], 0.62)],
    [0.9, mix(haze, water(palette), 0.8)],
    [1.3, water(palette)],
  ];
  strip(pen.batch, sea.length, (i) => {
    for (const x of [0, width]) vertex(pen.batch, x, height * sea[i][0], sea[i][1]);
  });
  for (let i = 0; i < 70; i++) {
    const near = (i / 70) ** 1.5;
    const x = width * sun.x + scale * roll(-1, 1) * (26 + 110 * near);
    pen.oval(
      sun.colour,
      x,
      height * (SEA_LEVEL + 0.01 + 0.4 * near),
      scale * roll(8, 26 + 30 * near),
      scale * (0.8 + 1.2 * near),
      0.65 - 0.5 * near,
    );
  }
}

/** Draws a thing on the water, and its reflection. */
function afloat(pen: Pen, height: number, draw: () => void): void {
  pen.at(0, 0, 1, () => pen.faded((y) => 0.3 * (1 - y / height), draw), -0.45);
  draw();
}

/** Draws a block with one of several tops. */
function drawBuilding(pen: Pen, colour: number, width: number, height: number, top: number): void {
  const middle = width / 2;
  pen.box(colour, 0, 0, width, height);
  if (top < 0.25)
    pen.turned(colour, colour, middle, [
      height,
      0.32 * width,
      height + 12,
      0.32 * width,
      height + 12,
      3,
      height + 46,
      0,
    ]);
  else if (top < 0.4) pen.shape(colour, [0, height, width, height + 0.5 * width, width, height]);
  else if (top < 0.55) pen.shape(colour, arc(middle, height, 0.42 * width, 0, Math.PI, 8));
  else if (top < 0.8) pen.box(colour, 4, height, middle, 7);
}

function city(index: number, level: number, parallax: number, tallest: number): Layer {
  return layerOf(level, parallax, (pen, { ridges, haze, sun, isNight }, roll) =>
    pen.misted(haze, tallest, -20, 0.4, () => {
      for (let x = 0; x < PERIOD; ) {
        const [width, top, downtown] = [
          roll(20, 40) + 8 * index,
          roll(0, 1),
          swell(x + 500 * index, 3 + index) + 0.45,
        ];
        const height = 10 + tallest * roll(0.25, 0.8) * downtown;
        if (downtown > 0.08)
          pen.at(x, 0, 1, () => {
            afloat(pen, height + 46, () =>
              drawBuilding(pen, ridges[index], width, height, height > 50 ? top : 1),
            );
            if (index === 0) return;
            pen.box(sun.glow, sun.x < 0.5 ? 0 : 0.75 * width, 0, width / 4, height, isNight ? 0.07 : 0.22);
            for (let y = 10; y < height - 8; y += 10)
              if (roll(0, 1) < (isNight ? 0.7 : 0.3))
                pen.box(LAMP, roll(3, width / 2), y, roll(3, width / 2 - 3), 2.6, isNight ? 0.85 : 0.5);
          });
        x += width + roll(-4, 3);
      }
    }),
  );
}

/** Gabled warehouses on wharves, with open water between. */
function drawWharves(pen: Pen, { ridges, isNight }: Palette, roll: Roll): void {
  for (let start = 60; start < PERIOD - 400; start += roll(700, 1000)) {
    let x = start;
    for (let houses = roll(4, 9); houses > 0; houses--) {
      const [width, height, colour] = [
        roll(26, 40),
        roll(26, 54),
        mix(ridges[2], ridges[houses % 2 < 1 ? 1 : 3], 0.3),
      ];
      pen.at(x, 0, 1, () => {
        afloat(pen, 80, () =>
          pen.shape(colour, [0, 0, 0, height, width / 2, height + 0.5 * width, width, height, width, 0]),
        );
        for (let y = 12; y < height; y += 13)
          for (const across of [0.25, 0.62])
            if (roll(0, 1) < 0.6) pen.box(LAMP, across * width, y, 4, 6, isNight ? 0.9 : 0.45);
      });
      x += width;
    }
    pen.box(ridges[3], start - 40, -1, x - start + 130, 6);
    pen.truss(ridges[2], 2, [x + 40, 0, x + 40, 50], 4, 18, 8);
    pen.stroke(ridges[2], 3, [x + 24, 44, x + 96, 92]);
    pen.stroke(ridges[2], 1, [x + 40, 70, x + 96, 92, x + 96, 50]);
  }
}

function drawBoats(pen: Pen, { ridges, edge, haze }: Palette, roll: Roll): void {
  for (let i = 0; i < 150; i++)
    pen.oval(haze, roll(0, PERIOD), -420 * roll(0, 1) ** 1.6, roll(8, 34), 1.1, 0.3);
  for (let x = 100; x < PERIOD - 100; x += roll(380, 800))
    pen.at(x, roll(-50, 0), roll(0.55, 0.9) * Math.sign(roll(-1, 1)), () =>
      afloat(pen, 110, () => {
        pen.shape(mix(edge, ridges[2], 0.3), [2, 16, 2, 104, 22, 62, 40, 16]);
        pen.shape(mix(edge, ridges[2], 0.55), [-3, 16, -3, 92, -38, 16]);
        pen.shape(ridges[3], [-46, 13, 44, 11, 34, 0, -30, 0]);
      }),
    );
}

export const layers: readonly Layer[] = [
  city(0, SEA_LEVEL + 0.002, 0.02, 120),
  city(1, 0.555, 0.055, 150),
  layerOf(0.6, 0.13, drawWharves),
  layerOf(0.7, 0.36, drawBoats),
];

export const tide: Layer = layerOf(0.915, 1.15, (pen, palette, roll) => {
  for (const row of [0, 1]) {
    const colour = mix(water(palette), palette.earth[4], 0.4 * row);
    const crests = trace(320, (t) => [
      t * PERIOD,
      -30 * row - 9 * Math.abs(Math.sin(Math.PI * (40 - 8 * row) * t)) + 4 * swell(t * PERIOD, 9 + row),
    ]);
    pen.faded(
      () => 0.8 + 0.2 * row,
      () => pen.skyline(colour, row ? FOOT : -46, crests),
    );
    pen.stroke(palette.edge, 1.6, crests, 0.5 - 0.3 * row);
  }
  for (let i = 0; i < 70; i++)
    pen.oval(palette.haze, roll(0, PERIOD), roll(-150, -16), roll(10, 30), 1.2, 0.25);
});
