// Following a crest of curvature k at speed v takes v²k of acceleration, and gravity offers g·cos(slope).
// For ground y = h(x) the wheels therefore leave exactly when vx²·(−h″) > g.
import { type GroundPieces, pieceAt, slopeOn } from "./ground.ts";
import { BMX_STATS } from "./stats.ts";

/** Whether the ground falls away faster than a bike at `speed` can fall. */
export function outruns(speed: number, slope: number, bend: number, gravity: number): boolean {
  return speed * speed * -bend > gravity * (1 + slope * slope);
}

export function staysOnGround(
  ground: GroundPieces,
  x: number,
  speed: number,
  gravity: number = BMX_STATS.gravity.default,
): boolean {
  const piece = pieceAt(ground, x);
  return !outruns(speed, slopeOn(ground, piece, x), ground.bend[piece], gravity);
}

/** The speed along the ground above which the wheels leave at x. Infinity on a straight or in a dip. */
export function launchSpeedAt(
  ground: GroundPieces,
  x: number,
  gravity: number = BMX_STATS.gravity.default,
): number {
  const piece = pieceAt(ground, x);
  const bend = ground.bend[piece];
  const slope = slopeOn(ground, piece, x);
  return bend < 0 ? Math.sqrt((gravity * (1 + slope * slope)) / -bend) : Infinity;
}
