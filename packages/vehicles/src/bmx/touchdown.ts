import { atan, firstCrossing, larger } from "../maths.ts";
import type { BmxComponents, Hazard } from "./components.ts";
import { type GroundPieces, heightOn, pieceNear, slopeOn } from "./ground.ts";
import type { Terrain } from "./line.ts";

/** Where a flight meets the ground. */
export interface Touchdown {
  /** From now (s). */
  seconds: number;
  /** units. */
  x: number;
  y: number;
  /** The ground's angle there (rad). */
  angle: number;
  /** The index of the piece of ground. */
  piece: number;
  onDeck?: boolean;
  /** Set if it is no place to land, at any angle. */
  hazard?: Hazard;
}

/** A flight that is less than this below a line is on it, as it is just after leaving it (units). */
export const SKIN = 1e-6;

/**
 * Where an airborne bike will come down. Nothing that the rider does in the air changes it, but for a late pop.
 * Wind acts step by step, so on windy ground give the `dt` that the systems are given.
 */
export function predictTouchdown(
  bikes: BmxComponents,
  bike: number,
  ground: Terrain,
  dt = 1 / 120,
): Touchdown {
  if (ground.setPieces) return ground.setPieces.predict(bikes, bike, dt);
  // The last piece is an endless straight, which every parabola meets.
  return touchdownOn(bikes, bike, ground, Infinity) as Touchdown;
}

/** Looks to the end of a step of `dt`. Over each piece the clearance is a quadratic in time, so the answer is exact. */
export function touchdownOn(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
): Touchdown | undefined {
  const limit = dt - Bmx.launchedAfter[bike];
  const gravity = BmxStats.gravity[bike];
  const vx = Bmx.vx[bike];
  const vy = Bmx.vy[bike];
  let x = Transform.x[bike];
  let seconds = 0;
  const { sections } = ground;
  for (let piece = pieceNear(ground, x, Bmx.piece[bike] | 0); seconds <= limit; piece += vx < 0 ? -1 : 1) {
    const edge = ground.edges[vx < 0 ? piece : piece + 1];
    const across = Math.abs((edge - x) / vx);
    const y = Transform.y[bike] + (vy - 0.5 * gravity * seconds) * seconds;
    const clearance = y - heightOn(ground, piece, x) - (sections ? sections.rise[piece] : 0);
    const rising = vy - gravity * seconds - vx * slopeOn(ground, piece, x);
    const curving = -0.5 * (gravity + ground.bend[piece] * vx * vx);
    const fall =
      sections && clearance < -SKIN
        ? sections.fromBelow(clearance, rising, curving)
        : firstCrossing(larger(clearance, 0), rising, curving);
    if (fall <= across || vx === 0) {
      if (seconds + fall > limit) return undefined;
      x += vx * fall;
      return {
        seconds: seconds + fall,
        x,
        y: heightOn(ground, piece, x),
        angle: atan(slopeOn(ground, piece, x)),
        piece,
      };
    }
    seconds += across;
    x = edge;
  }
  return undefined;
}
