// One hard, low sun from the right, and a little blue from the Earth in the shadows.
import { mix, PLAYER } from "../../render/colour.ts";
import type { Point3 } from "../../render/perspective.ts";

/** A unit vector toward it. */
export const SUN: Point3 = { x: 0.925, y: 0.32, z: 0.205 };

/** A surface's colour in shadow, lying level, and facing the sun. */
export type Material = readonly [dark: number, level: number, lit: number];

export const SHADOW = 0x191838;
export const CAN = 0x5ff2d6;
export const SAFE = 0xffe030;
export const WARNING = 0xff5468;
export const LAMP = 0xffe9a8;

export const DUST: Material = [0x222046, 0xb6afba, 0xfff0dc];
export const SHADOW_ON_DUST = mix(SHADOW, DUST[1], 0.2);
/** Patches of old lava on the route. */
export const MARE: Material = [0x222046, 0x9693b0, 0xe8dcdc];
export const HILLS: Material = [0x1c1b3f, 0x7f7a9c, 0xffecd4];
export const ROCK: Material = [0x211f42, 0x77718f, 0xffe9d0];
export const HULL: Material = [0x8f8fbb, 0xf3ece6, 0xffffff];
export const PAINTWORK: Material = [0xe25a12, PLAYER, 0xffb05c];
export const METAL: Material = [0x14132b, 0x33325a, 0x8c89ad];
export const GLASS: Material = [0x1c2c6b, 0x3560b8, 0xa5d8ff];
export const FUEL: Material = [0x1fb5ae, CAN, 0xe6fff8];

export function paintworkIn(colour: number): Material {
  return [mix(colour, SHADOW, 0.25), colour, mix(colour, 0xffffff, 0.35)];
}

/** The colour of a surface that faces along (x, y, z), which may be of any length. */
export function shade([dark, level, lit]: Material, x: number, y: number, z: number): number {
  const size = Math.sqrt(x * x + y * y + z * z) || 1;
  const sun = (x * SUN.x + y * SUN.y + z * SUN.z) / size;
  if (sun > SUN.y) return mix(level, lit, (sun - SUN.y) / 0.5);
  const earthshine = 0.1 + (0.1 * y + 0.09 * z + 0.07 * x) / size;
  return mix(dark, level, Math.max(earthshine, sun / SUN.y));
}

/** The colour of the triangle a, b, c, on the side of it that is away from `inside`. */
export function shadeFace(material: Material, a: Point3, b: Point3, c: Point3, inside: Point3): number {
  const x = (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y);
  const y = (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
  const z = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const way = x * (a.x - inside.x) + y * (a.y - inside.y) + z * (a.z - inside.z) < 0 ? -1 : 1;
  return shade(material, way * x, way * y, way * z);
}
