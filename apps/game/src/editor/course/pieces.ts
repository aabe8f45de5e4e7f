// Adding, changing and deleting a set piece of any kind.
import { type BmxCourse, LIMITS } from "hangtime/modes";
import type { Point } from "../../render/shapes.ts";
import { KINDS, type Piece, type PieceKind, SURFACE_KINDS } from "./kinds.ts";
import { lineOf } from "./lines.ts";
import { asFarAsAllowed } from "./obstacles.ts";
import { type Attempt, type Edit, type PiecePart, pieceOf, piecesOf, withList } from "./parts.ts";

/** How many sizes a new piece is tried at, as a distance for `asFarAsAllowed`. */
const FITTING = 300;

/** Where one of the usual size has no room, it is made shorter. */
export function addPiece(course: BmxCourse, kind: PieceKind, at: Point, deck?: number): Edit {
  const part = { kind, index: piecesOf(course, kind, deck).length, deck };
  const edit = asFarAsAllowed({ course }, FITTING, (scale) =>
    withPiece(course, part, KINDS[kind].create(at, lineOf(course, deck), scale)),
  );
  return edit.part && edit.warning ? { ...edit, warning: `${edit.warning} It was shortened to fit.` } : edit;
}

export function dragPiece(course: BmxCourse, part: PiecePart, grip: number, to: Point): Attempt {
  const dragged = KINDS[part.kind].grips[grip].drag(pieceOf(course, part), to, lineOf(course, part.deck));
  return withPiece(course, part, dragged);
}

export function deletePiece(course: BmxCourse, { kind, index, deck }: PiecePart): Edit {
  const hadSurfaces = kind === "decks" && SURFACE_KINDS.some((each) => piecesOf(course, each, index).length);
  return {
    course: withList(course, kind, piecesOf(course, kind, deck).toSpliced(index, 1), deck),
    warning: hadSurfaces ? "What lay on the deck was removed with it." : undefined,
  };
}

/** Puts a piece in a part's place. One from a file may be outside the editor's ranges, and can only come nearer. */
export function withPiece(course: BmxCourse, part: PiecePart, piece: Piece): Attempt {
  const { kind, index, deck } = part;
  const list = piecesOf(course, kind, deck);
  const before: Piece | undefined = list[index];
  for (const { label, get, range: [least, most] = [-Infinity, Infinity] } of KINDS[kind].measures) {
    const [was, value] = [before ? get(before) : least, get(piece)];
    if (value < Math.min(least, was)) return `The least ${label.toLowerCase()} is ${least}.`;
    if (value > Math.max(most, was)) return `The greatest ${label.toLowerCase()} is ${most}.`;
  }
  const fault = KINDS[kind].findFault?.(piece);
  if (fault) return fault;
  const numbers = numbersOf(piece);
  if (numbers.some((number) => Math.abs(number) > LIMITS.coordinate)) return "The world ends there.";
  if (before && String(numbersOf(before)) === String(numbers)) return { course, part };
  return { course: withList(course, kind, list.toSpliced(index, 1, piece), deck), part };
}

function numbersOf(piece: Piece): number[] {
  return Object.values(piece).flat(2);
}
