// Endless ground may have changed since the last step. A bike is brought back to it with no change of speed.
import { cos, sin } from "../maths.ts";
import { isDrop } from "../terrain/drop.ts";
import type { BmxComponents } from "./components.ts";
import { type GroundPieces, heightOn, pieceAt } from "./ground.ts";

/** Lifts a bike out of ground that has risen. If it has been dug away, sets the bike's velocity and returns true. */
export function losesGround(bikes: BmxComponents, bike: number, ground: GroundPieces): boolean {
  const { Transform, Airborne, Bmx, BmxStats } = bikes;
  const piece = pieceAt(ground, Transform.x[bike]);
  const gap = Transform.y[bike] - heightOn(ground, piece, Transform.x[bike]);
  if (Bmx.stranded[bike] === 1 || (gap < 0 && ground.sections?.kind[piece] === "gaps")) return false;
  if (Airborne.on[bike] === 1 && gap >= 0) return false;
  if (Bmx.downFor[bike] > 0 || !isDrop(gap, BmxStats.gravity[bike])) {
    Transform.y[bike] -= gap;
    return false;
  }
  Bmx.vx[bike] = Bmx.speed[bike] * cos(Transform.pitch[bike]);
  Bmx.vy[bike] = Bmx.speed[bike] * sin(Transform.pitch[bike]);
  Bmx.launchedAfter[bike] = 0;
  return true;
}
