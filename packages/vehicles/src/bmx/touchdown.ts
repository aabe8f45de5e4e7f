import { atan, firstCrossing, larger } from "../maths.ts";
import type { BmxComponents } from "./components.ts";
import { type GroundPieces, heightOn, pieceNear, slopeOn } from "./ground.ts";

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
}

/** Where an airborne bike will come down. Nothing that the rider does in the air changes it. */
export function predictTouchdown(bikes: BmxComponents, bike: number, ground: GroundPieces): Touchdown {
  // The last piece is an endless straight, which every parabola meets.
  return touchdownWithin(bikes, bike, ground, Infinity) as Touchdown;
}

/** Looks to the end of a step of `dt`. Over each piece the clearance is a quadratic in time, so the answer is exact. */
export function touchdownWithin(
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
  for (let piece = pieceNear(ground, x, Bmx.piece[bike] | 0); seconds <= limit; piece += vx < 0 ? -1 : 1) {
    const edge = ground.edges[vx < 0 ? piece : piece + 1];
    const across = Math.abs((edge - x) / vx);
    const y = Transform.y[bike] + (vy - 0.5 * gravity * seconds) * seconds;
    const fall = firstCrossing(
      larger(y - heightOn(ground, piece, x), 0),
      vy - gravity * seconds - vx * slopeOn(ground, piece, x),
      -0.5 * (gravity + ground.bend[piece] * vx * vx),
    );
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
