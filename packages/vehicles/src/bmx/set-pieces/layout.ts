import type { GroundPoint } from "../ground.ts";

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
const LOOP_MOUTH = 1e-6;

export const SURFACE_FIELDS = ["mud", "ice", "pads"] as const;
/** The lists that claim a stretch of the ground, which no two may share. */
const SECTION_FIELDS = [...SURFACE_FIELDS, "gaps", "walls", "loops"] as const;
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

/** The x at which a deck starts, and the x at which it ends. */
export function endsOf({ points }: Deck): Span {
  return [points[0][0], points[points.length - 1][0]];
}
