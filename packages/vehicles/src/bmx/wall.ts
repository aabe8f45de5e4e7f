// Ground that rises more steeply than `wallGrade` cannot be ridden. A bike rests at its foot, and never on its face.
import { atan, clamp, firstCrossing, larger, smaller } from "../maths.ts";
import type { BmxComponents } from "./components.ts";
import { type GroundPieces, heightOn, nextPiece, pieceNear, slopeOn } from "./ground.ts";

/** The x at which a dip's parabola has this slope. */
function whereSlopeIs(ground: GroundPieces, piece: number, slope: number): number {
  return ground.x[piece] + (slope - ground.slope[piece]) / ground.bend[piece];
}

/** How far a bike at x can ride this piece, going `way`: to its edge, to the foot of a wall, or no further at all. */
export function edgeOrWall(
  ground: GroundPieces,
  piece: number,
  x: number,
  way: number,
  wallGrade: number,
): number {
  const edge = ground.edges[way > 0 ? piece + 1 : piece];
  if (ground.bend[piece] <= 0) return slopeOn(ground, piece, x) * way > wallGrade ? x : edge;
  return way * clamp(way * whereSlopeIs(ground, piece, way * wallGrade), way * x, way * edge);
}

/** Lets a bike that is on the face of a wall ahead of it fall toward the foot. Any other stays where it is. */
export function slideDownWall(
  { Transform, Bmx, BmxStats }: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt: number,
): void {
  const wallGrade = BmxStats.wallGrade[bike];
  let x = Transform.x[bike];
  let piece = pieceNear(ground, x, Bmx.piece[bike] | 0);
  if (slopeOn(ground, piece, x) <= wallGrade) return;
  Bmx.vy[bike] = smaller(Bmx.vy[bike], 0) - BmxStats.gravity[bike] * dt;
  const y = Transform.y[bike] + Bmx.vy[bike] * dt;
  while (slopeOn(ground, piece, x) > wallGrade && !ground.sections?.stops(piece, -1)) {
    const bend = ground.bend[piece];
    const foot = bend > 0 ? whereSlopeIs(ground, piece, wallGrade) : -Infinity;
    const back = firstCrossing(
      larger(heightOn(ground, piece, x) - y, 0),
      -slopeOn(ground, piece, x),
      bend / 2,
    );
    x = Math.max(x - back, foot, ground.edges[piece]);
    if (x > ground.edges[piece]) break;
    piece = nextPiece(ground, piece, -1);
  }
  Transform.x[bike] = x;
  Transform.y[bike] = heightOn(ground, piece, x);
  Transform.pitch[bike] = atan(slopeOn(ground, piece, x));
  Bmx.piece[bike] = piece;
}
