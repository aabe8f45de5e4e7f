import type { BmxComponents } from "./components.ts";
import type { GroundPieces } from "./ground.ts";

/** What a grounded bike is riding: a deck, or the ground itself. */
export function lineUnder(bikes: BmxComponents, bike: number, ground: GroundPieces): GroundPieces {
  return ground.setPieces?.lineUnder(bikes, bike) ?? ground;
}
