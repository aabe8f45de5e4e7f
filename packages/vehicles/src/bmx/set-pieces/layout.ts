import { checkNames } from "../../checks.ts";
import { clamp } from "../../maths.ts";
import { createGround, findGroundFault, type Ground, type GroundPoint, pieceAt, slopeOn } from "../ground.ts";

/** `[from, to]`, in x. */
export type Span = readonly number[];

/** What the ground or a deck is made of, where it is not plain. */
export interface Surfaces {
  mud?: readonly Span[];
  ice?: readonly Span[];
  /** Boost pads. */
  pads?: readonly Span[];
}

/** A platform above the ground. A bike passes through it from below, and rides it from above. */
export interface Deck extends Surfaces {
  /** As the ground's. It runs from the first to the last. */
  points: readonly GroundPoint[];
}

/** All that can be built on a BMX's ground. Each list may be in any order. */
export interface SetPieceLayout extends Surfaces {
  /** Where there is no ground. */
  gaps?: readonly Span[];
  /** `[x, height]`. A wall stands on the ground, from x to x + `WALL_WIDTH`. */
  walls?: readonly (readonly number[])[];
  /** `[x, radius]`. A bike that rolls forward over x goes round, and one in the air passes beside it. */
  loops?: readonly (readonly number[])[];
  decks?: readonly Deck[];
  /** `[from, to, ax, ay]`: an acceleration of bikes in the air (units/s²). */
  winds?: readonly (readonly number[])[];
  /** `[x, y, radius]`: an upright hoop. */
  rings?: readonly (readonly number[])[];
}

export const WALL_WIDTH = 16;
/** The stretch of ground that is a loop's way in (units). */
const LOOP_MOUTH = 0.01;

export const SURFACE_FIELDS = ["mud", "ice", "pads"] as const;
/** The lists that claim a stretch of the ground, which no two may share. */
export const SECTION_FIELDS = [...SURFACE_FIELDS, "gaps", "walls", "loops"] as const;
export const SET_PIECE_FIELDS = [...SECTION_FIELDS, "decks", "winds", "rings"] as const;

export type SectionKind = (typeof SECTION_FIELDS)[number];

/** One claim on a stretch. `size` is a wall's height or a loop's radius. */
export interface Section {
  kind: SectionKind;
  index: number;
  from: number;
  to: number;
  size: number;
}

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

/** By rising x. */
export function sectionsOf(layout: Omit<SetPieceLayout, "decks">): Section[] {
  const sections = SECTION_FIELDS.flatMap((kind) =>
    (layout[kind] ?? []).map(([from, second], index): Section => {
      if (kind === "walls") return { kind, index, from, to: from + WALL_WIDTH, size: second };
      if (kind === "loops") return { kind, index, from, to: from + LOOP_MOUTH, size: second };
      return { kind, index, from, to: second, size: 0 };
    }),
  );
  return sections.sort((a, b) => a.from - b.from);
}

/** The first reason why a layout cannot stand on this ground, if there is one. */
export function findSetPieceFault(ground: Ground, layout: SetPieceLayout): SetPieceFault | undefined {
  const { decks = [], ...lists } = layout;
  const fault = findListFault(lists) ?? findOverlap(sectionsOf(lists)) ?? findWindOverlap(lists.winds ?? []);
  if (fault) return fault;
  for (const [index, deck] of decks.entries()) {
    const deckFault = findDeckFault(ground, deck);
    if (deckFault) return { ...deckFault, at: ["decks", index, ...deckFault.at] };
  }
  return undefined;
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

function findDeckFault(ground: Ground, { points, ...surfaces }: Deck): SetPieceFault | undefined {
  const pointFault = findGroundFault(points);
  if (pointFault) return { at: ["points", pointFault.index], cause: pointFault.cause };
  const sections = findListFault(surfaces) ? [] : sectionsOf(surfaces);
  const [start, end] = [points[0][0], points[points.length - 1][0]];
  const stray = sections.find(({ from, to }) => from < start || to > end);
  if (stray)
    return { at: [stray.kind, stray.index], cause: `it is not within the deck, from ${start} to ${end}` };
  const sunk = findSinking(ground, createGround(points), start, end);
  if (sunk !== undefined)
    return { at: [], cause: `it meets the ground near x = ${Math.round(sunk)}; raise it` };
  return findListFault(surfaces) ?? findOverlap(sections);
}

/** Where a deck is not above the ground. Between edges their difference is a parabola, so three places tell. */
function findSinking(ground: Ground, deck: Ground, start: number, end: number): number | undefined {
  const clearance = (x: number): number => deck.heightAt(x) - ground.heightAt(x);
  for (let from = start; from < end; ) {
    const [below, above] = [pieceAt(ground, from), pieceAt(deck, from)];
    const to = Math.min(end, ground.edges[below + 1], deck.edges[above + 1]);
    const bend = deck.bend[above] - ground.bend[below];
    const closing = slopeOn(ground, below, from) - slopeOn(deck, above, from);
    const nearest = bend > 0 ? clamp(from + closing / bend, from, to) : from;
    const sunk = [from, nearest, to].find((x) => clearance(x) <= 0);
    if (sunk !== undefined) return sunk;
    from = to;
  }
  return undefined;
}
