// Cuts the ground's pieces at the ends of its sections, so that the sweeps which walk pieces meet each one exactly.
import { firstCrossing, larger } from "../../maths.ts";
import type { GroundPieces } from "../ground.ts";
import { dragged, type Sections, SKIN, secondsToSolid } from "../sections.ts";
import type { BmxStats } from "../stats.ts";
import type { Section, SectionKind, Span } from "./layout.ts";

/** How far below the line of the ground a fall into a gap ends (units). */
export const GAP_DEPTH = 320;

export interface CutLine extends GroundPieces {
  readonly sections: Sections;
  /** The section that each piece is part of. */
  readonly claims: Claims;
}

type Claims = readonly (Section | undefined)[];

export function cutGround(ground: GroundPieces, sections: readonly Section[]): CutLine {
  return cut(ground, sections, secondsToGround);
}

/** Past its ends, a deck is a gap with no floor. */
export function cutDeck(deck: GroundPieces, sections: readonly Section[], [from, to]: Span): CutLine {
  const open = { kind: "gaps", index: 0, size: 0 } as const;
  const all = [{ ...open, from: -Infinity, to: from }, ...sections, { ...open, from: to, to: Infinity }];
  return cut(deck, all, secondsToDeck);
}

function hasFace(claims: Claims, piece: number): boolean {
  return (
    claims[piece]?.kind === "walls" ||
    claims[piece - 1]?.kind === "gaps" ||
    claims[piece + 1]?.kind === "gaps"
  );
}

function secondsToGround(sections: Sections, piece: number, c: number, b: number, a: number): number {
  const kind = sections.kind[piece];
  const clearance = kind === "walls" ? c - sections.size[piece] : kind === "gaps" ? c + GAP_DEPTH : c;
  return secondsToSolid(clearance, b, a, sections.hasFace, piece);
}

/** From below, a flight meets a deck only by rising through it and coming back down. */
function secondsToDeck({ kind }: Sections, piece: number, c: number, b: number, a: number): number {
  if (kind[piece] === "gaps") return Infinity;
  if (c >= -SKIN) return firstCrossing(larger(c, 0), b, a);
  return b > 0 ? firstCrossing(c, b, a) : Infinity;
}

function cut(line: GroundPieces, sections: readonly Section[], secondsTo: typeof secondsToGround): CutLine {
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
  const cutLine: CutLine = {
    edges: Float64Array.from([...edges, Infinity]),
    x: copy(line.x),
    y: copy(line.y),
    slope: copy(line.slope),
    bend: copy(line.bend),
    steepest: line.steepest,
    claims,
    sections: {
      kind,
      size: Float64Array.from(claims, (section) => section?.size ?? 0),
      hasFace: (piece) => hasFace(claims, piece),
      gripOn: (piece, stats, bike) => (kind[piece] === "ice" ? stats.iceGrip[bike] : 1),
      secondsToMeet: (piece, c, b, a) => secondsTo(cutLine.sections, piece, c, b, a),
      stops: (piece, way) =>
        kind[piece] === "gaps" || kind[piece] === "walls" || (kind[piece] === "loops" && way > 0),
      speedAfter: (piece, stats, bike, speed, run) => speedOver(kind[piece], stats, bike, speed, run),
    },
  };
  return cutLine;
}

/** `run` is negative going back, where a pad does nothing. */
function speedOver(
  kind: SectionKind | undefined,
  stats: BmxStats,
  bike: number,
  speed: number,
  run: number,
): number {
  if (kind === "mud") return dragged(speed, stats.mudDrag[bike], run);
  return kind === "pads" && run > 0 ? Math.sqrt(speed * speed + 2 * stats.padPush[bike] * run) : speed;
}
