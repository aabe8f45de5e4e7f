import { type GroundPieces, launchSpeedAt, pieceAt, slopeOn } from "hangtime/vehicles";

export interface CrestAhead {
  x: number;
  /** In a loop it is the least that gets round. At the edge of a gap or a deck it is 0. */
  launchSpeed: number;
}

/** The first crest within `reach` of x whose launch speed is under `fastest`. None is looked for past a wall. */
export function crestAhead(
  line: GroundPieces,
  x: number,
  reach: number,
  fastest: number,
  gravity: number,
): CrestAhead | undefined {
  for (let piece = pieceAt(line, x); line.edges[piece] < x + reach; piece++) {
    const start = Math.max(x, line.edges[piece]);
    const kind = line.sections?.kind[piece];
    if (kind === "walls") return undefined;
    if (kind === "gaps") return { x: start, launchSpeed: 0 };
    if (kind === "loops") {
      const upright = Math.cos(Math.atan(slopeOn(line, piece, start)));
      return {
        x: start,
        launchSpeed: Math.sqrt(gravity * (line.sections?.size[piece] ?? 0) * (3 + 2 * upright)),
      };
    }
    const launchSpeed = line.bend[piece] < 0 ? launchSpeedAt(line, start, gravity) : Infinity;
    if (launchSpeed < fastest) return { x: start, launchSpeed };
  }
  return undefined;
}
