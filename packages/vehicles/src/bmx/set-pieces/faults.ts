// Why a layout cannot be built.
import { checkNames } from "../../checks.ts";
import { clamp } from "../../maths.ts";
import { createGround, findGroundFault, type Ground, pieceAt, slopeOn } from "../ground.ts";
import {
  type Deck,
  endsOf,
  SET_PIECE_FIELDS,
  type Section,
  type SetPieceLayout,
  type Span,
  SURFACE_FIELDS,
  sectionsOf,
} from "./layout.ts";
import { firstReaching, indexSpans, layersOf, type SpanIndex } from "./spans.ts";

export interface SetPieceFault {
  /** The way down to it from the layout, such as `["decks", 0, "points", 2]`. */
  at: (string | number)[];
  cause: string;
}

type List = readonly (readonly number[])[];
const SPAN = { shape: "[from, to], with from before to", isSound: ([from, to]: Span) => from < to };
const SHAPES: Record<string, { shape: string; size?: number; isSound(item: Span): boolean }> = {
  ...Object.fromEntries([...SURFACE_FIELDS, "gaps"].map((field) => [field, SPAN])),
  walls: { shape: "[x, height], with a height above 0", isSound: ([, height]) => height > 0 },
  loops: { shape: "[x, radius], with a radius above 0", isSound: ([, radius]) => radius > 0 },
  winds: { ...SPAN, shape: "[from, to, ax, ay], with from before to", size: 4 },
  rings: { shape: "[x, y, radius], with a radius above 0", size: 3, isSound: ([, , radius]) => radius > 0 },
};

/** Each deck over a bike is swept on every step of a flight, so this bounds what a step costs. */
const MOST_STACKED = 16;

/** The first reason why a layout cannot stand on this ground, if there is one. */
export function findSetPieceFault(ground: Ground, layout: SetPieceLayout): SetPieceFault | undefined {
  const { decks = [], ...lists } = layout;
  const fault =
    findListFault(lists) ??
    findOverlap(sectionsOf(lists)) ??
    findWindOverlap(lists.winds ?? []) ??
    findInDecks(decks, findDeckFault) ??
    findStack(decks);
  if (fault) return fault;
  const walls = indexSpans(sectionsOf({ walls: lists.walls }), ({ from, to }) => [from, to]);
  return findInDecks(decks, (deck) => findCollision(deck, ground, walls));
}

export function checkLayoutNames(layout: SetPieceLayout): void {
  checkNames(layout, SET_PIECE_FIELDS, "a kind of set piece");
  for (const deck of layout.decks ?? []) checkNames(deck, ["points", ...SURFACE_FIELDS], "part of a deck");
}

function findListFault(lists: object): SetPieceFault | undefined {
  for (const [field, { shape, size = 2, isSound }] of Object.entries(SHAPES)) {
    const index = ((Reflect.get(lists, field) ?? []) as List).findIndex(
      (item) => item.length !== size || !item.every(Number.isFinite) || !isSound(item),
    );
    if (index >= 0) return { at: [field, index], cause: `give ${shape}` };
  }
  return undefined;
}

function findOverlap(
  sections: readonly (Pick<Section, "index" | "from" | "to"> & { kind: string })[],
): SetPieceFault | undefined {
  const at = sections.findIndex(({ from }, i) => i > 0 && from < sections[i - 1].to);
  if (at < 0) return undefined;
  const [earlier, { kind, index }] = sections.slice(at - 1);
  return { at: [kind, index], cause: `it overlaps ${earlier.kind}[${earlier.index}]` };
}

function findWindOverlap(winds: List): SetPieceFault | undefined {
  const spans = winds.map(([from, to], index) => ({ kind: "winds", index, from, to }));
  return findOverlap(spans.sort((a, b) => a.from - b.from));
}

function findInDecks(
  decks: readonly Deck[],
  find: (deck: Deck) => SetPieceFault | undefined,
): SetPieceFault | undefined {
  for (const [index, deck] of decks.entries()) {
    const fault = find(deck);
    if (fault) return { at: ["decks", index, ...fault.at], cause: fault.cause };
  }
  return undefined;
}

function findDeckFault(deck: Deck): SetPieceFault | undefined {
  const pointFault = findGroundFault(deck.points);
  if (pointFault) return { at: ["points", pointFault.index], cause: pointFault.cause };
  const fault = findListFault(deck) ?? findOverlap(sectionsOf(deck));
  if (fault) return fault;
  const [start, end] = endsOf(deck);
  const stray = sectionsOf(deck).find(({ from, to }) => from < start || to > end);
  return (
    stray && { at: [stray.kind, stray.index], cause: `it is not within the deck, from ${start} to ${end}` }
  );
}

function findStack(decks: readonly Deck[]): SetPieceFault | undefined {
  const extra = layersOf(decks, endsOf, MOST_STACKED + 1)[MOST_STACKED]?.[0];
  return (
    extra && {
      at: ["decks", decks.indexOf(extra)],
      cause: `at most ${MOST_STACKED} decks may pass over one place`,
    }
  );
}

function findCollision(deck: Deck, ground: Ground, walls: SpanIndex<Section>): SetPieceFault | undefined {
  const line = createGround(deck.points);
  const [start, end] = endsOf(deck);
  const sunk = findSinking(line, ground, 0, start, end);
  if (sunk !== undefined)
    return { at: [], cause: `it meets the ground near x = ${Math.round(sunk)}; raise it` };
  for (let i = firstReaching(walls, start); walls.from[i] < end; i++) {
    const { index, from, to, size } = walls.items[i];
    if (findSinking(line, ground, size, Math.max(start, from), Math.min(end, to)) !== undefined)
      return { at: [], cause: `it passes through walls[${index}]; raise it` };
  }
  return undefined;
}

/** Where a deck is not over `height` above the ground. Between edges their difference is a parabola, so three places tell. */
function findSinking(
  deck: Ground,
  ground: Ground,
  height: number,
  start: number,
  end: number,
): number | undefined {
  const clearance = (x: number): number => deck.heightAt(x) - ground.heightAt(x);
  for (let from = start; from < end; ) {
    const [below, above] = [pieceAt(ground, from), pieceAt(deck, from)];
    const to = Math.min(end, ground.edges[below + 1], deck.edges[above + 1]);
    const bend = deck.bend[above] - ground.bend[below];
    const closing = slopeOn(ground, below, from) - slopeOn(deck, above, from);
    const nearest = bend > 0 ? clamp(from + closing / bend, from, to) : from;
    const sunk = [from, nearest, to].find((x) => clearance(x) <= height);
    if (sunk !== undefined) return sunk;
    from = to;
  }
  return undefined;
}
