import type { HoverCourse } from "hangtime/modes";
import { mix } from "../../render/colour.ts";
import type { Lighting } from "../../render/world/lighting.ts";

export interface Palette {
  /** From overhead down to the horizon. */
  sky: readonly number[];
  /** Its bearing, its height over the horizon and its radius (rad). */
  sun: { colour: number; glow: number; bearing: number; height: number; size: number };
  cloud: { lit: number; shade: number; count: number };
  /** What distance fades toward. */
  haze: number;
  /** The far islands, then the nearer. */
  islands: readonly [number, number];
  /** `glow` is the light that comes through a crest. */
  sea: Record<"trough" | "crest" | "sheen" | "foam" | "glow" | "shallows", number>;
  /** What the lit and the shaded side of a thing are multiplied by. */
  light: number;
  shade: number;
  rock: number;
  leaf: number;
  /** How many streaks of rain are on the screen. */
  rain?: number;
  stars?: number;
}

const PALETTES: Record<NonNullable<HoverCourse["light"]>, Palette> = {
  dawn: {
    sky: [0x33478f, 0x6f72b8, 0xc79acb, 0xffb9b4, 0xffe6c4],
    sun: { colour: 0xfff8ea, glow: 0xffcdb0, bearing: 0.7, height: 0.05, size: 0.055 },
    cloud: { lit: 0xffd9d2, shade: 0xb590c4, count: 9 },
    haze: 0xf0cdd2,
    islands: [0xd2aed0, 0x9c8cc6],
    sea: {
      trough: 0x1c3782,
      crest: 0x4aa6d6,
      sheen: 0xf5c6d8,
      foam: 0xfff4f4,
      glow: 0x7df0e6,
      shallows: 0x9cf0ee,
    },
    light: 0xffdcc8,
    shade: 0x9294d2,
    rock: 0xb08ca4,
    leaf: 0x3a8888,
  },
  morning: {
    sky: [0x2d4f9e, 0x5683c4, 0x9db4d8, 0xf3c6bd, 0xffe2bd],
    sun: { colour: 0xfffbe8, glow: 0xffe6b8, bearing: 0.36, height: 0.115, size: 0.05 },
    cloud: { lit: 0xfff0e0, shade: 0xe6b9c0, count: 13 },
    haze: 0xc9e6d8,
    islands: [0xc3b4cb, 0x8b96bd],
    sea: {
      trough: 0x075985,
      crest: 0x25cfc2,
      sheen: 0x9ff0dc,
      foam: 0xf6fff6,
      glow: 0x5cffc8,
      shallows: 0x9cf7d2,
    },
    light: 0xfff6e8,
    shade: 0x8d90c4,
    rock: 0xc99a92,
    leaf: 0x2c9a80,
  },
  noon: {
    sky: [0x1557b8, 0x2a80d6, 0x5db0e8, 0x9fdcf2, 0xdcf8f2],
    sun: { colour: 0xffffff, glow: 0xeafcff, bearing: -1.1, height: 0.15, size: 0.036 },
    cloud: { lit: 0xffffff, shade: 0xb7dcf2, count: 16 },
    haze: 0xb2eeea,
    islands: [0x9ad0e2, 0x62aec8],
    sea: {
      trough: 0x05689c,
      crest: 0x22e0c8,
      sheen: 0xa5fbe6,
      foam: 0xffffff,
      glow: 0x62ffd2,
      shallows: 0xa8fcd8,
    },
    light: 0xffffff,
    shade: 0x86a2cc,
    rock: 0xe8c39c,
    leaf: 0x2fae72,
  },
  sunset: {
    sky: [0x2a2466, 0x5b3f8c, 0xb25c90, 0xf78c78, 0xffcf94],
    sun: { colour: 0xfff6dc, glow: 0xffc98a, bearing: -0.2, height: 0.06, size: 0.07 },
    cloud: { lit: 0xffb59a, shade: 0xa85c8e, count: 11 },
    haze: 0xf0b39a,
    islands: [0xd58387, 0x8f5888],
    sea: {
      trough: 0x17306b,
      crest: 0x1fa9ae,
      sheen: 0xf2b7a4,
      foam: 0xffeedd,
      glow: 0x6cf0b4,
      shallows: 0x6fdcbc,
    },
    light: 0xffe4cc,
    shade: 0x9883bd,
    rock: 0x9a6682,
    leaf: 0x2b6a72,
  },
  night: {
    sky: [0x070a26, 0x0e1742, 0x1c2a66, 0x3a3f8a, 0x8a62a4],
    sun: { colour: 0xf4f6ff, glow: 0x8fa4f0, bearing: 0.5, height: 0.17, size: 0.034 },
    cloud: { lit: 0x4a58a0, shade: 0x232c66, count: 7 },
    haze: 0x3c4088,
    islands: [0x3a3a80, 0x20245c],
    sea: {
      trough: 0x061238,
      crest: 0x135c98,
      sheen: 0x4f7fd0,
      foam: 0xb8f4ff,
      glow: 0x22d8e0,
      shallows: 0x1aa0b8,
    },
    light: 0xb4c8ff,
    shade: 0x666eb4,
    rock: 0x5a5c88,
    leaf: 0x235a68,
    stars: 260,
  },
  storm: {
    sky: [0x14162e, 0x232a4c, 0x3a4a6a, 0x628590, 0xb9d2b6],
    sun: { colour: 0xf2f6d8, glow: 0xd5e6c0, bearing: -0.45, height: 0.07, size: 0.036 },
    cloud: { lit: 0x56688a, shade: 0x272d50, count: 21 },
    haze: 0x7fa8a4,
    islands: [0x6b8c96, 0x40566f],
    sea: {
      trough: 0x0c3452,
      crest: 0x189a98,
      sheen: 0x7cc4b8,
      foam: 0xe6f7ee,
      glow: 0x4fe8b0,
      shallows: 0x55c4a8,
    },
    light: 0xe8f4f0,
    shade: 0x8490b8,
    rock: 0x5d6480,
    leaf: 0x2a5a60,
    rain: 110,
  },
};

export function paletteOf({ light, weather = "morning" }: HoverCourse): Palette {
  return PALETTES[light ?? weather];
}

/** The light comes from higher than the sun is drawn, or every shadow would run to the horizon. */
export function lightingOf({ sun, light, shade, sea, haze }: Palette): Lighting {
  return {
    sun: { colour: light, strength: 0.52, bearing: sun.bearing, height: sun.height + 0.3, falloff: 0.35 },
    ambient: {
      sky: mix(shade, 0, 0.14),
      ground: mix(mix(shade, sea.crest, 0.35), 0, 0.3),
      fill: 0,
    },
    fog: { colour: haze, distance: 720 },
    shadows: { near: 24, far: 150 },
  };
}

/** The light from the camera, which is stronger toward the sun, where a rider would be a silhouette. */
export function fillOf({ sun, light }: Palette, heading: number): number {
  return mix(0, light, 0.39 + 0.15 * Math.cos(heading - sun.bearing));
}

export const INK = 0x221c40;
/** The sparks of a drift with no mini-turbo yet, and of each tier. */
export const TIER_COLOURS = [0xffffff, 0x58b8ff, 0xffd83d, 0xff5fd2];
export const DANGER = 0xff5a6e;
export const NEXT_GATE = 0xffe96b;
export const BOOST = 0x4fd8ff;
export const LAMPLIGHT = 0xffd98a;
