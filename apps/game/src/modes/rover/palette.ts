// The Moon's colours, by a route's light and soil.
import type { RoverCourse } from "hangtime/modes";

export const FUEL = 0x5ff2d6;
export const SAFE = 0xffe030;
export const WARNING = 0xff5468;
export const LAMP = 0xffe2a8;
export const INK = 0x14132b;
export const WHITE = 0xf3ece6;
export const STEEL = 0x8a8ca6;
export const DARK = 0x34344c;
export const FOIL = 0xd8a860;

export interface Light {
  /** Of the sun, or at night of the Earth, how brightly it lights level ground, and its least height (rad). */
  colour: number;
  exposure: number;
  height: number;
  /** What lights the shade. */
  shade: number;
  /** The sky at the horizon. */
  glow: number;
  /** The Earth's radius (rad), and how far its day side is turned from us (rad). */
  earth: number;
  phase: number;
}

export interface Soil {
  /** Plains, their dark patches, fresh crests and steep faces, and the beaten way. */
  plain: number;
  patch: number;
  fresh: number;
  way: number;
  rock: number;
}

export type Palette = Light & Soil & { isNight: boolean };

// biome-ignore format: a line each
const LIGHTS: Record<NonNullable<RoverCourse["light"]>, Light> = {
  dawn: { colour: 0xffecdc, exposure: 0.8, height: 0.19, shade: 0x100f22, glow: 0x1c1230, earth: 0.095, phase: 1.3 },
  day: { colour: 0xfffaf2, exposure: 0.88, height: 0.27, shade: 0x0c0f1c, glow: 0x080d22, earth: 0.08, phase: 0.9 },
  dusk: { colour: 0xffdcaa, exposure: 0.76, height: 0.19, shade: 0x0e1028, glow: 0x101038, earth: 0.08, phase: 1.5 },
  earthlight: { colour: 0x7aa4ff, exposure: 0.24, height: 0.3, shade: 0x060a1c, glow: 0x0a1a40, earth: 0.115, phase: 0.3 },
};

// biome-ignore format: a line each
const SOILS: Record<NonNullable<RoverCourse["soil"]>, Soil> = {
  mare: { plain: 0x84868f, patch: 0x5e6170, fresh: 0xd0d0d4, way: 0xb0aeae, rock: 0x55535f },
  highland: { plain: 0xb0aca8, patch: 0x8c8a8e, fresh: 0xe4e0da, way: 0x7e7c82, rock: 0x504d58 },
  ejecta: { plain: 0xbcbcc0, patch: 0x8e909a, fresh: 0xececec, way: 0x85858e, rock: 0x4e4e5a },
  glass: { plain: 0x686462, patch: 0x46444c, fresh: 0xc4bcb4, way: 0x9c9690, rock: 0x403e48 },
};

/** A route that names no light has one by its name, so that editing it never changes its look. */
export function paletteOf({ name = "", light, soil }: RoverCourse): Palette {
  const luck = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return {
    ...LIGHTS[light ?? (["day", "dawn", "dusk"] as const)[luck % 3]],
    ...SOILS[soil ?? (luck % 2 ? "mare" : "highland")],
    isNight: light === "earthlight",
  };
}
