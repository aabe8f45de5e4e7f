import type { Light } from "hangtime/modes";

export interface Palette {
  /** From overhead down to the horizon. */
  sky: readonly number[];
  /** Its centre, as shares of the screen from the top left, and its radius as a share of the shorter side. */
  sun: { colour: number; glow: number; x: number; y: number; size: number };
  stars: number;
  /** The sun is a moon, with seas on it. */
  isNight?: boolean;
  cloud: number;
  /** What lies in the valleys, and what distance fades toward. */
  haze: number;
  /** Gives the ridges their shapes. */
  seed: number;
  /** From the furthest to the nearest. */
  ridges: readonly number[];
  /** Trees and fences beside the track. */
  trackside: number;
  /** The lit edge, then the layers of earth going down. */
  edge: number;
  earth: readonly number[];
  dust: number;
  /** What decks, loops and walls are made of: in shade, in the main, and along a lit edge. */
  built: { shade: number; body: number; lit: number };
}

/** The classic hillside's. */
export const PALETTES: Record<Light, Palette> = {
  dusk: {
    sky: [0x1c1b52, 0x3f3480, 0x8e4f92, 0xe4797c, 0xffb27c, 0xffd9a0],
    sun: { colour: 0xfff6dc, glow: 0xffd49a, x: 0.7, y: 0.36, size: 0.07 },
    stars: 0.55,
    cloud: 0xffb9a0,
    haze: 0xf7a585,
    seed: 40,
    ridges: [0xd58387, 0xa5648a, 0x744c80, 0x4b3869],
    trackside: 0x2b2048,
    edge: 0xffc48a,
    earth: [0x4d2c50, 0x382447, 0x2a1c3d, 0x1f1632, 0x161026],
    dust: 0xffcfa6,
    built: { shade: 0x3a2547, body: 0x8a5563, lit: 0xffd2a0 },
  },
  dawn: {
    sky: [0x24507e, 0x3f7c9f, 0x7bb0b6, 0xc9d5b6, 0xfbe3ac, 0xfff0c6],
    sun: { colour: 0xffffff, glow: 0xfff1c2, x: 0.78, y: 0.32, size: 0.055 },
    stars: 0,
    cloud: 0xfff3da,
    haze: 0xe4e2ba,
    seed: 52,
    ridges: [0x9dbab0, 0x6f9ba3, 0x497b8d, 0x305c73],
    trackside: 0x1b3549,
    edge: 0xffe9b0,
    earth: [0x42535a, 0x2e4151, 0x223345, 0x19273a, 0x111b2b],
    dust: 0xfff0cc,
    built: { shade: 0x263a49, body: 0x7d7565, lit: 0xffeec0 },
  },
  night: {
    sky: [0x080b26, 0x10194a, 0x1d2f6e, 0x2f518f, 0x4c82ab, 0x7db4c2],
    sun: { colour: 0xf1f7ff, glow: 0x9cc8ff, x: 0.72, y: 0.31, size: 0.06 },
    stars: 1,
    isNight: true,
    cloud: 0x7ea5d8,
    haze: 0x5e97b8,
    seed: 67,
    ridges: [0x416d9e, 0x335588, 0x284173, 0x1f305c],
    trackside: 0x111939,
    edge: 0xbfe6ff,
    earth: [0x27325c, 0x1c2449, 0x151b3a, 0x0f142d, 0x0a0d20],
    dust: 0xc4e2ff,
    built: { shade: 0x182045, body: 0x55628f, lit: 0xcfeaff },
  },
};
