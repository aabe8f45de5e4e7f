// A pen that draws a route: it drives the path, and sets things down beside where it is.
import type { Random } from "hangtime/sim";
import { cos, lerp, sin } from "hangtime/vehicles";
import { rounded } from "../../generation/compose.ts";
import type { MoonLandmark, Ridge, Rille } from "./layout.ts";

/** Where a path has got to (m, rad). */
export interface Pen {
  x: number;
  z: number;
  y: number;
  heading: number;
  along: number;
  halfWidth: number;
  left: number;
  right: number;
  points: number[][];
}

/** A route so far. */
export interface Survey extends Record<"forks", number[][][]> {
  random: Random;
  pen: Pen;
  /** The way's usual half width (m). */
  halfWidth: number;
  bowls: number[][];
  ridges: Ridge[];
  rilles: Rille[];
  cans: number[][];
  craters: number[][];
  boulders: number[][];
}

/** Where a beat would have the route's landmark stand. */
export type Site = Omit<MoonLandmark, "kind">;

/** A path has a point at least this often (m), and at each turn of this much (rad). */
const STEP = { metres: 40, turn: 0.35 };

export function mark(pen: Pen): void {
  const { x, z, y, halfWidth, left, right } = pen;
  pen.points.push(tenths(x, z, y, halfWidth, left, right));
}

/** Drives an arc that turns right by `turn`, and changes evenly to a new height, width and banks. */
export function drive(
  pen: Pen,
  length: number,
  {
    turn = 0,
    rise = 0,
    ...to
  }: Partial<Record<"turn" | "rise" | "halfWidth" | "left" | "right", number>> = {},
): void {
  const steps = Math.ceil(Math.max(length / STEP.metres, Math.abs(turn) / STEP.turn));
  const half = turn / steps / 2;
  const chord = (length / steps) * (half === 0 ? 1 : sin(half) / half);
  for (let left = steps; left > 0; left--) {
    pen.x += chord * sin(pen.heading + half);
    pen.z += chord * cos(pen.heading + half);
    pen.heading += 2 * half;
    pen.y += rise / steps;
    for (const field of ["halfWidth", "left", "right"] as const)
      pen[field] = lerp(pen[field], to[field] ?? pen[field], 1 / left);
    mark(pen);
  }
  pen.along += length;
}

/** The place that is `ahead` of the pen and `aside` to its right, facing as it does. */
export function spot({ x, z, heading }: Pen, ahead = 0, aside = 0): Record<"x" | "z" | "heading", number> {
  return {
    x: rounded(x + ahead * sin(heading) + aside * cos(heading), 1),
    z: rounded(z + ahead * cos(heading) - aside * sin(heading), 1),
    heading: rounded(heading, 2),
  };
}

/** Adds `[x, z, ...rest]` to a list. */
export function put(list: number[][], { x, z }: Record<"x" | "z", number>, ...rest: number[]): void {
  list.push(tenths(x, z, ...rest));
}

export function tenths(...values: number[]): number[] {
  return values.map((value) => rounded(value, 1));
}
