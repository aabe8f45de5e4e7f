import type { BmxComponents } from "../components.ts";
import { createGround, heightOn, pieceAt } from "../ground.ts";
import { SKIN } from "../sections.ts";
import { type Touchdown, touchdownOn } from "../touchdown.ts";
import { type Deck, endsOf, sectionsOf } from "./layout.ts";
import { type CutLine, cutDeck } from "./sections.ts";
import { firstReaching, indexSpans, layersOf, type SpanIndex } from "./spans.ts";

/** In layers, within each of which none overlap. So a long deck does not slow the search for those under it. */
export type Decks = readonly SpanIndex<CutLine>[];

export function buildDecks(decks: readonly Deck[]): Decks {
  return layersOf(decks, endsOf).map((layer) => {
    const { items, from, to } = indexSpans(layer, endsOf);
    const lines = items.map((deck) => cutDeck(createGround(deck.points), sectionsOf(deck), endsOf(deck)));
    return { items: lines, from, to };
  });
}

/** A bike finds its deck by where it is, so the ground may be changed under it. */
export function deckUnder(
  { Transform, Bmx }: BmxComponents,
  bike: number,
  decks: Decks,
): CutLine | undefined {
  const x = Transform.x[bike];
  let nearest: CutLine | undefined;
  let least = Infinity;
  for (const layer of decks) {
    for (let i = firstReaching(layer, x); layer.from[i] <= x; i++) {
      const deck = layer.items[i];
      // Where one deck runs on into another, the bike is on the one that it is not leaving.
      const isLeaving = x === (Bmx.speed[bike] < 0 ? layer.from[i] : layer.to[i]);
      const distance =
        Math.abs(heightOn(deck, pieceAt(deck, x), x) - Transform.y[bike]) + (isLeaving ? 2 * SKIN : 0);
      if (distance >= least) continue;
      nearest = deck;
      least = distance;
    }
  }
  return nearest;
}

/** The first deck that a flight comes down on, until `until` seconds into the step. */
export function deckTouchdown(
  bikes: BmxComponents,
  bike: number,
  decks: Decks,
  until: number,
): Touchdown | undefined {
  const { Transform, Bmx } = bikes;
  const x = Transform.x[bike];
  const end = x + Bmx.vx[bike] * until;
  const left = Math.min(x, end);
  const right = Math.max(x, end);
  let first: Touchdown | undefined;
  for (const layer of decks) {
    for (let i = firstReaching(layer, left); layer.from[i] < right; i++) {
      const touchdown = layer.to[i] > left ? touchdownOn(bikes, bike, layer.items[i], until) : undefined;
      if (touchdown && !(first && first.seconds <= touchdown.seconds)) first = touchdown;
    }
  }
  if (first) first.onDeck = true;
  return first;
}
