import { checkFinite, checkNames } from "../checks.ts";
import { FURTHEST_CELL } from "./cells.ts";

/** A disc (m). `z` defaults to 0, which is where a BMX rides. */
export interface Brush {
  x: number;
  z?: number;
  radius: number;
}

/** A cell under a brush, and the share of a mound's height that it gets. */
export interface Dab {
  column: number;
  row: number;
  share: number;
}

/** Undefined if there are clearly more than `most`. */
export function dabsOf(brush: Brush, spacing: number, most: number): Dab[] | undefined {
  checkNames(brush, ["x", "z", "radius"], "part of a brush");
  checkFinite("A brush's", { x: brush.x, z: brush.z ?? 0, radius: brush.radius });
  const [x, z, radius] = [brush.x, brush.z ?? 0, brush.radius].map((length) => length / spacing);
  if (radius < 1)
    throw new RangeError(
      `A brush's radius is ${brush.radius}. Give at least the spacing, which is ${spacing}.`,
    );
  if (radius * radius > most) return undefined;
  if (Math.max(Math.abs(x), Math.abs(z)) + radius > FURTHEST_CELL)
    throw new RangeError(`The brush is too far out. Edit within ${FURTHEST_CELL * spacing} of the origin.`);
  const dabs: Dab[] = [];
  for (let row = Math.ceil(z - radius); row <= z + radius; row++) {
    for (let column = Math.ceil(x - radius); column <= x + radius; column++) {
      const fade = 1 - ((column - x) * (column - x) + (row - z) * (row - z)) / (radius * radius);
      if (fade > 0) dabs.push({ column, row, share: fade * fade });
    }
  }
  return dabs;
}
