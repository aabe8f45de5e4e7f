import type { Facet } from "../../../render/world/facets.ts";
import type { Coast } from "./coasts.ts";
import type { Piece } from "./outline.ts";
import { rockFacets, sandbarFacets } from "./shapes.ts";
import { rampFacets, wallFacets } from "./works.ts";

const SHAPES: Record<Piece["kind"], (piece: Piece, coast: Coast) => Facet[]> = {
  island: rockFacets,
  pillar: rockFacets,
  sandbar: sandbarFacets,
  wall: wallFacets,
  ramp: rampFacets,
};

export function facetsOf(piece: Piece, coast: Coast): Facet[] {
  return SHAPES[piece.kind](piece, coast);
}
