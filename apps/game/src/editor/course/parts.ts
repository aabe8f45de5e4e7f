// The things on a course that can be picked up, and where each is kept.
import type { BmxCourse } from "hangtime/modes";
import type { Point } from "../../render/shapes.ts";
import { isPieceKind, KINDS, PIECE_KINDS, type Piece, type PieceKind, SURFACE_KINDS } from "./kinds.ts";
import { endsOf, lineOf, onLine, pointsOf, type Range } from "./lines.ts";

/** The finish and the landmark have index 0. */
export interface Part {
  kind: "point" | "checkpoint" | "finish" | "landmark" | PieceKind;
  index: number;
  /** The deck that a point or a surface belongs to. */
  deck?: number;
}

export interface PiecePart extends Part {
  kind: PieceKind;
}

/** A course after an edit, and where the part concerned now is. */
export interface Edit {
  course: BmxCourse;
  part?: Part;
  /** What the author must be told: it did less than was asked, or took something else away. */
  warning?: string;
}

/** An edit, or the reason why it cannot be made. */
export type Attempt = Edit | string;

export function isPiece(part: Part): part is PiecePart {
  return isPieceKind(part.kind);
}

export function isSamePart(a: Part, b: Part | undefined): boolean {
  return a.kind === b?.kind && a.index === b.index && a.deck === b.deck;
}

export function piecesOf(course: BmxCourse, kind: PieceKind, deck?: number): readonly Piece[] {
  return Reflect.get(deck === undefined ? course : (course.decks?.[deck] ?? {}), kind) ?? [];
}

export function pieceOf(course: BmxCourse, { kind, index, deck }: PiecePart): Piece {
  return piecesOf(course, kind, deck)[index];
}

/** Sets a field. One that is undefined or an empty list is left out, as it is in a file. */
export function withField<Holder extends object>(holder: Holder, field: string, value: unknown): Holder {
  const changed = { ...holder, [field]: value };
  if (value === undefined || (Array.isArray(value) && value.length === 0))
    Reflect.deleteProperty(changed, field);
  return changed;
}

/** Sets a list of a deck, or else of the course itself. */
export function withList(
  course: BmxCourse,
  field: string,
  list: readonly unknown[],
  deck?: number,
): BmxCourse {
  const { decks = [] } = course;
  if (deck === undefined) return withField(course, field, list);
  return { ...course, decks: decks.with(deck, withField(decks[deck], field, list)) };
}

/** Where a part is held. Only pieces have more than one grip. */
export function placeOf(course: BmxCourse, part: Part, grip = 0): Point {
  const line = lineOf(course, part.deck);
  if (isPiece(part)) return KINDS[part.kind].grips[grip].place(pieceOf(course, part), line);
  if (part.kind === "point") {
    const [x, y] = line.points[part.index];
    return { x, y };
  }
  const { checkpoints = [], finish = 0, landmark } = course;
  if (part.kind === "landmark") return onLine(line, landmark?.x ?? 0);
  return onLine(line, part.kind === "checkpoint" ? checkpoints[part.index] : finish);
}

/** An edit leaves most lists as they were, so each is measured once. */
const measured = new WeakMap<readonly Piece[], Float64Array[]>();

/** The left ends of a list's pieces, and the right ends. */
function rangesOf(kind: PieceKind, list: readonly Piece[]): Float64Array[] {
  const known = measured.get(list);
  if (known) return known;
  const ends = [new Float64Array(list.length), new Float64Array(list.length)];
  for (let i = 0; i < list.length; i++) [ends[0][i], ends[1][i]] = KINDS[kind].rangeOf(list[i]);
  measured.set(list, ends);
  return ends;
}

/** Which of a list's pieces reach between two x. */
export function indicesBetween(
  kind: PieceKind,
  list: readonly Piece[],
  left: number,
  right: number,
): number[] {
  const indices: number[] = [];
  if (list.length === 0) return indices;
  const [from, to] = rangesOf(kind, list);
  for (let i = 0; i < list.length; i++) if (from[i] <= right && to[i] >= left) indices.push(i);
  return indices;
}

/** The set pieces that reach between two x, with the surfaces of the decks. Past `most` of a kind, an even spread. */
export function piecesBetween(course: BmxCourse, left: number, right: number, most = Infinity): PiecePart[] {
  const parts: PiecePart[] = [];
  function gather(kinds: readonly PieceKind[], deck?: number): void {
    for (const kind of kinds) {
      const indices = indicesBetween(kind, piecesOf(course, kind, deck), left, right);
      for (let i = 0; i < indices.length; i += Math.ceil(indices.length / most) || 1) {
        parts.push({ kind, index: indices[i], deck });
        if (kind === "decks") gather(SURFACE_KINDS, indices[i]);
      }
    }
  }
  gather(PIECE_KINDS);
  return parts;
}

/** Those of the finish and the landmark that it has. */
export function singleParts(course: BmxCourse): Part[] {
  return (["finish", "landmark"] as const)
    .filter((kind) => course[kind] !== undefined)
    .map((kind) => ({ kind, index: 0 }));
}

/** By rising x. */
export function allParts(course: BmxCourse): Part[] {
  const { checkpoints = [], decks = [] } = course;
  const parts: Part[] = [
    ...[undefined, ...decks.keys()].flatMap((deck) =>
      pointsOf(course, deck).map((_, index): Part => ({ kind: "point", index, deck })),
    ),
    ...checkpoints.map((_, index): Part => ({ kind: "checkpoint", index })),
    ...singleParts(course),
    ...piecesBetween(course, -Infinity, Infinity),
  ];
  return parts
    .map((part) => ({ part, x: placeOf(course, part).x }))
    .sort((a, b) => a.x - b.x)
    .map(({ part }) => part);
}

const extents = new WeakMap<BmxCourse, Range>();

/** Where a course begins and ends in x. */
export function extentOf(course: BmxCourse): Range {
  const extent = extents.get(course) ?? measureExtent(course);
  extents.set(course, extent);
  return extent;
}

function measureExtent(course: BmxCourse): Range {
  const { ground, finish = -Infinity, checkpoints = [] } = course;
  const [start, last] = endsOf(ground);
  let end = Math.max(last, finish, checkpoints.at(-1) ?? finish);
  for (const kind of PIECE_KINDS)
    for (const right of rangesOf(kind, piecesOf(course, kind))[1]) end = Math.max(end, right);
  return [start, end];
}
