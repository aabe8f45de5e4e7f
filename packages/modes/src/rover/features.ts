// The pieces that routes are built from. Each is a list of `[x, z, radius]`, to a tenth of a metre.
import { createRandom, randomBetween } from "hangtime/sim";
import { rounded } from "../generation/compose.ts";

type Circle = number[];

/** Boulders stand this far apart in a wall, which leaves the hull no way between them (m). */
const WALL_SPACING = 4.4;
const CHAIN_SPACING = 12;
/** How far a crater may reach past the rim, and the least width at which it is then in a rover's way (m). */
const OVERHANG = 0.5;
const NARROWEST_CRATER = 2.5;

/** An unbroken line of boulders, from one place to another. */
export function wall(fromX: number, fromZ: number, toX: number, toZ: number = fromZ): Circle[] {
  const random = createRandom(Math.round(fromZ * 100 + fromX));
  const [dx, dz] = [toX - fromX, toZ - fromZ];
  const gaps = Math.ceil(Math.sqrt(dx * dx + dz * dz) / WALL_SPACING);
  return Array.from({ length: gaps + 1 }, (_, i) =>
    tenths(
      fromX + (dx * i) / gaps,
      fromZ + (dz * i) / gaps + randomBetween(random, -0.9, 0.9),
      randomBetween(random, 1.7, 2.7),
    ),
  );
}

/**
 * Two walls with their gaps at opposite rims: one hop, or a long way round.
 * `side` is where the first gap is: -1 for the left, and 1 for the right.
 */
export function switchback(z: number, side: number, halfWidth: number): Circle[] {
  const [rim, gap, depth] = [side * (halfWidth - 1), side * (halfWidth - 13), 19];
  return [...wall(-rim, z, gap), ...wall(rim, z + depth, -gap)];
}

/** Craters that overlap, from one x to another: one hop, or a stall. */
export function craterChain(fromX: number, z: number, toX: number): Circle[] {
  const random = createRandom(Math.round(z * 100 + fromX));
  const gaps = Math.round(Math.abs(toX - fromX) / CHAIN_SPACING);
  const touching = Math.abs(toX - fromX) / gaps / 2;
  return Array.from({ length: gaps + 1 }, (_, i) =>
    tenths(
      fromX + ((toX - fromX) * i) / gaps,
      z + randomBetween(random, -1.5, 1.5),
      touching + randomBetween(random, 0.5, 1.1),
    ),
  );
}

/**
 * Rows of craters from rim to rim, each row across the gaps in the one before. The way through winds along the
 * ridges between them, which are `ridge` wide, in bends of radius `bend`. One gap in the first row is at `x`.
 */
export function honeycomb(
  x: number,
  z: number,
  halfWidth: number,
  { rows, bend, ridge }: Record<"rows" | "bend" | "ridge", number>,
): Circle[] {
  const radius = bend - ridge / 2;
  const edge = halfWidth + OVERHANG;
  const craters: Circle[] = [];
  for (let row = 0; row < rows; row++) {
    for (let step = Math.floor((-edge - x) / bend); x + (step - 1) * bend < edge; step++) {
      // One that would cross the rim shrinks to fit.
      const left = Math.max(-edge, x + step * bend - radius);
      const right = Math.min(edge, x + step * bend + radius);
      if ((step + row) % 2 !== 0 && right - left >= NARROWEST_CRATER)
        craters.push(tenths((left + right) / 2, z + row * Math.sqrt(3) * bend, (right - left) / 2));
    }
  }
  return craters;
}

function tenths(...values: number[]): Circle {
  return values.map((value) => rounded(value, 1));
}
