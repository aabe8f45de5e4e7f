import { atan, firstCrossing, larger } from "../maths.ts";
import type { BmxComponents, Hazard } from "./components.ts";
import { heightAfter } from "./flight.ts";
import { type GroundPieces, heightOn, nextPiece, pieceNear, slopeOn } from "./ground.ts";
import { SKIN } from "./sections.ts";

/** Where a flight meets the ground. */
export interface Touchdown {
  /** From now (s). */
  seconds: number;
  /** units. */
  x: number;
  y: number;
  /** The ground's angle there (rad), and its grade (rise/run). */
  angle: number;
  slope: number;
  /** The ground or the deck that is met, and the index of its piece. */
  line: GroundPieces;
  piece: number;
  onDeck?: boolean;
  /** Set if it is no place to land, at any angle. */
  hazard?: Hazard;
}

/**
 * Where an airborne bike will come down. Nothing that the rider does in the air changes it, but for a late pop.
 * Wind acts step by step, so on windy ground give the `dt` that the systems are given.
 */
export function predictTouchdown(
  bikes: BmxComponents,
  bike: number,
  ground: GroundPieces,
  dt = 1 / 120,
): Touchdown {
  if (ground.setPieces) return ground.setPieces.predict(bikes, bike, dt);
  // The last piece is an endless straight, which every parabola meets. Endless ground throws if none is met.
  return withHazard(bikes, bike, touchdownOn(bikes, bike, ground, Infinity) as Touchdown);
}

/** Says whether a touchdown on the ground is on a built wall, in a gap or on a gap's side. */
export function withHazard(bikes: BmxComponents, bike: number, touchdown: Touchdown): Touchdown {
  const { sections } = touchdown.line;
  if (!sections) return touchdown;
  const kind = sections.kind[touchdown.piece];
  const y = heightAfter(bikes, bike, touchdown.seconds);
  const isOnFace = y < touchdown.y - SKIN && sections.hasFace(touchdown.piece);
  if (kind === "walls") return { ...touchdown, y, hazard: "wall" };
  return kind === "gaps" || isOnFace ? { ...touchdown, y, hazard: "gap" } : touchdown;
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
  const way = vx < 0 ? -1 : 1;
  for (
    let piece = pieceNear(ground, x, Bmx.piece[bike] | 0);
    seconds <= limit;
    piece = nextPiece(ground, piece, way)
  ) {
    const edge = ground.edges[vx < 0 ? piece : piece + 1];
    const across = Math.abs((edge - x) / vx);
    // A bike that takes off at a piece's very end has left it.
    if (across === 0) continue;
    const y = Transform.y[bike] + (vy - 0.5 * gravity * seconds) * seconds;
    const clearance = y - heightOn(ground, piece, x);
    const rising = vy - gravity * seconds - vx * slopeOn(ground, piece, x);
    const curving = -0.5 * (gravity + ground.bend[piece] * vx * vx);
    const fall = sections
      ? sections.secondsToMeet(piece, clearance, rising, curving)
      : firstCrossing(larger(clearance, 0), rising, curving);
    if (fall <= across || vx === 0) {
      return seconds + fall > limit ? undefined : touchdownAt(ground, piece, x + vx * fall, seconds + fall);
    }
    seconds += across;
    x = edge;
  }
  return undefined;
}

function touchdownAt(ground: GroundPieces, piece: number, x: number, seconds: number): Touchdown {
  const slope = slopeOn(ground, piece, x);
  return { seconds, x, y: heightOn(ground, piece, x), angle: atan(slope), slope, line: ground, piece };
}
