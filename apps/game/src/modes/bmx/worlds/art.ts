// What a world gives the landscape. Far things are in backdrop units, of which the screen is about 720 high.
import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { TAU } from "hangtime/vehicles";
import { mix } from "../../../render/colour.ts";
import type { Point } from "../../../render/shapes.ts";
import type { Palette } from "../palette.ts";
import type { Pen } from "./pen.ts";
import type { Stretch } from "./stretch.ts";

export interface WorldArt {
  /** Over the gradient and the sun, in pixels with y down. */
  drawSky(pen: Pen, palette: Palette, width: number, height: number, random: Random): void;
  /** From the furthest to the nearest. A landmark stands just behind the last. */
  layers: readonly Layer[];
  drawTrackside(pen: Pen, stretch: Stretch, palette: Palette): void;
  drawGround(pen: Pen, stretch: Stretch, palette: Palette): void;
  /** What lies at the bottom of a gap. */
  water(palette: Palette): number;
  /** A layer of sea that the ground stands in. A landmark is mirrored in such a world. */
  tide?: Layer;
  /** Each stands at 0, 0, within `FOREGROUND`. */
  foreground?: readonly Sketch[];
  weather?(palette: Palette): readonly Drift[];
}

/** A number between two others. */
export type Roll = (from: number, to: number) => number;

export type Sketch = (pen: Pen, palette: Palette, roll: Roll) => void;

export interface Layer {
  /** Where its y is 0, as a share of the screen from the top. */
  level: number;
  parallax: number;
  /** Draws two periods, from about 0. */
  draw(pen: Pen, palette: Palette): void;
}

/** One kind of thing that the wind carries. */
export interface Drift {
  /** On a screen of 1280 by 720. */
  count: number;
  /** Of the nearest (backdrop units/s), and how far they slide as the camera moves. */
  velocity: Point;
  parallax: number;
  /** The share of the screen that they keep to, from the top. */
  reach?: number;
  /** About 0, 0. `beat` is the time, from a start of its own (s). */
  draw(pen: Pen, beat: number): void;
}

/** Each layer repeats after this many backdrop units, and is drawn twice over so that it can wrap. */
export const PERIOD = 3200;
/** How far a thing in a layer may hang over the end of the period. */
const OVERHANG = 300;
/** Far enough down to reach the foot of any screen. */
export const FOOT = -1100;
export const FOREGROUND = { reach: 260, height: 135 };
/** Windows and lanterns, in every world. */
export const LAMP = 0xffedb0;

export function rollOf(random: Random): Roll {
  return (from, to) => randomBetween(random, from, to);
}

/** A layer from a sketch of one period. */
export function layerOf(level: number, parallax: number, sketch: Sketch): Layer {
  return {
    level,
    parallax,
    draw(pen, palette): void {
      for (const lap of [0, 1])
        pen.at(lap * PERIOD - OVERHANG, 0, 1, () =>
          sketch(pen, palette, rollOf(createRandom(palette.seed + Math.round(100 * level)))),
        );
    },
  };
}

/** Rolling, from about -1 to 1, with about `count` crests in a period. */
export function swell(x: number, count: number): number {
  const angle = (TAU * x) / PERIOD;
  return 0.65 * Math.sin(count * angle + count) + 0.35 * Math.sin((2 * count + 1) * angle);
}

/** 1 if the light comes from the right, and -1 if from the left. */
export function sunSide({ sun }: Palette): number {
  return sun.x < 0.5 ? -1 : 1;
}

/** A landmark, about 420 backdrop units high, with its foot at 0, 0. */
export interface Sight {
  /** For one that is further off than the rest. */
  parallax?: number;
  /** As the camera reaches it, it is this share of the screen ahead of the middle. Most keep clear of the rider. */
  ahead?: number;
  draw(pen: Pen, tones: Tones, roll: Roll): void;
}

/** A landmark's colours, which suit it to any world and light. */
export type Tones = Record<"dark" | "body" | "lit" | "pale" | "white" | "red" | "teal" | "lamps", number>;

/** `lamps` is how strongly a lamp glows, from 0 to 1. */
export function tonesOf({ ridges, trackside, sun, edge, haze, isNight }: Palette): Tones {
  const dim = isNight ? 0.35 : 0.12;
  return {
    dark: mix(ridges[3], trackside, 0.6),
    body: mix(ridges[3], trackside, 0.1),
    lit: mix(ridges[2], sun.glow, 0.42),
    pale: mix(mix(edge, haze, 0.4), ridges[2], 0.3 + 0.3 * dim),
    white: mix(mix(edge, 0xffffff, 0.5), ridges[1], 0.6 * dim),
    red: mix(0xd8344f, ridges[3], dim + 0.08),
    teal: mix(0x2fb5c4, ridges[3], dim + 0.1),
    lamps: isNight ? 1 : 0.45,
  };
}
