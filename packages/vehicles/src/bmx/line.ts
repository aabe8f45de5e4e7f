import type { BmxComponents } from "./components.ts";
import type { Ground, GroundPieces } from "./ground.ts";

/** Ground as the plain functions take it. */
export type Terrain = GroundPieces & Pick<Ground, "setPieces">;

/** What a grounded bike is riding: a deck, or the ground itself. */
export function lineUnder({ Transform, Bmx }: BmxComponents, bike: number, ground: Terrain): GroundPieces {
  if (ground.setPieces === undefined || Bmx.onDeck[bike] === 0) return ground;
  return ground.setPieces.deckUnder(Transform.x[bike], Transform.y[bike]) ?? ground;
}
