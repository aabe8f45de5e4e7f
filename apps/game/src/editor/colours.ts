import { CREAM } from "../render/colour.ts";
import type { PieceKind } from "./course/kinds.ts";
import type { Rider } from "./forecast/forecast.ts";

export const INK = 0x15112b;
export const BAD = 0xff6b6b;

/** The style sheet has the same two for the labels. */
export const RIDER_COLOURS: Record<Rider["id"], number> = { plain: CREAM, pumping: 0x7fe3ff };

export const PIECE_COLOURS: Record<PieceKind, number> = {
  gaps: 0xff9d9d,
  walls: 0xff9d9d,
  decks: 0xe9c79a,
  loops: 0xd5b3ff,
  mud: 0xc9a27e,
  ice: 0xa8ecff,
  pads: 0xc8f56a,
  winds: 0xcfe0ff,
  rings: 0xffe066,
};
