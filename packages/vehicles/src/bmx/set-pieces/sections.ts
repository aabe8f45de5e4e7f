// Cuts the ground's pieces at the ends of its sections, so that the sweeps which walk pieces meet each one exactly.
import { larger } from "../../maths.ts";
import type { GroundPieces } from "../ground.ts";
import type { BmxStats } from "../stats.ts";
import type { Section, SectionKind } from "./layout.ts";
import type { Sections } from "./queries.ts";

/** How far below the line of the ground a fall into a gap ends (units). */
export const GAP_DEPTH = 320;
/** Past its ends a deck is a gap so deep that the ground always comes first (units). */
const BEYOND_DECK = 1e12;

export type CutLine = GroundPieces & { readonly sections: Sections };

export function cutGround(ground: GroundPieces, sections: readonly Section[]): CutLine {
  // A bike that is below the ground has met the face of a wall, or of a gap's far side.
  return cut(ground, sections, GAP_DEPTH, () => 0);
}

export function cutDeck(deck: GroundPieces, sections: readonly Section[], from: number, to: number): CutLine {
  const open = { kind: "gaps", index: 0, size: 0 } as const;
  const all = [{ ...open, from: -Infinity, to: from }, ...sections, { ...open, from: to, to: Infinity }];
  return cut(deck, all, BEYOND_DECK, afterRisingThrough);
}

/** When a clearance c + b·t + a·t², which starts below 0, comes back down through 0. */
function afterRisingThrough(c: number, b: number, a: number): number {
  const discriminant = b * b - 4 * a * c;
  return a < 0 && b > 0 && discriminant >= 0 ? (b + Math.sqrt(discriminant)) / (-2 * a) : Infinity;
}

function cut(
  line: GroundPieces,
  sections: readonly Section[],
  gapDepth: number,
  fromBelow: Sections["fromBelow"],
): CutLine {
  const edges: number[] = [];
  const sources: number[] = [];
  const claims: (Section | undefined)[] = [];
  for (let x = -Infinity, piece = 0, next = 0; x < Infinity; ) {
    const section: Section | undefined = sections[next];
    const isInside = section !== undefined && section.from <= x;
    edges.push(x);
    sources.push(piece);
    claims.push(isInside ? section : undefined);
    x = Math.min(line.edges[piece + 1], (isInside ? section.to : section?.from) ?? Infinity);
    while (x < Infinity && line.edges[piece + 1] <= x) piece++;
    if (isInside && x === section.to) next++;
  }
  const copy = (column: Float64Array): Float64Array => Float64Array.from(sources, (piece) => column[piece]);
  const kind = claims.map((section) => section?.kind);
  const size = Float64Array.from(claims, (section) => section?.size ?? 0);
  return {
    edges: Float64Array.from([...edges, Infinity]),
    x: copy(line.x),
    y: copy(line.y),
    slope: copy(line.slope),
    bend: copy(line.bend),
    steepest: line.steepest,
    sections: {
      kind,
      size,
      rise: size.map((height, i) => (kind[i] === "walls" ? height : kind[i] === "gaps" ? -gapDepth : 0)),
      fromBelow,
      stops: (piece, way) =>
        kind[piece] === "gaps" || kind[piece] === "walls" || (kind[piece] === "loops" && way > 0),
      speedAfter: (piece, stats, bike, speed, run) => speedOver(kind[piece], stats, bike, speed, run),
    },
  };
}

/** Mud and pads work by the distance covered in x, which is negative going back. So none is too short to be felt. */
function speedOver(
  kind: SectionKind | undefined,
  stats: BmxStats,
  bike: number,
  speed: number,
  run: number,
): number {
  if (kind === "mud") return larger(speed - stats.mudDrag[bike] * Math.abs(run), 0);
  return kind === "pads" && run > 0 ? Math.sqrt(speed * speed + 2 * stats.padPush[bike] * run) : speed;
}
