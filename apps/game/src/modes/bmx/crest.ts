import { type Ground, launchSpeedAt, pieceAt } from "hangtime/vehicles";

export interface CrestAhead {
  x: number;
  launchSpeed: number;
}

/** The first crest within `reach` of x whose launch speed is under `fastest`. */
export function crestAhead(
  ground: Ground,
  x: number,
  reach: number,
  fastest: number,
  gravity: number,
): CrestAhead | undefined {
  for (let piece = pieceAt(ground, x); ground.edges[piece] < x + reach; piece++) {
    const start = Math.max(x, ground.edges[piece]);
    const launchSpeed = ground.bend[piece] < 0 ? launchSpeedAt(ground, start, gravity) : Infinity;
    if (launchSpeed < fastest) return { x: start, launchSpeed };
  }
  return undefined;
}
