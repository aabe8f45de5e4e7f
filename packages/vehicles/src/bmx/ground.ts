import { atan } from "../maths.ts";
import type { Sections } from "./sections.ts";
import type { SetPieces } from "./set-pieces/hooks.ts";

/** `[x, y]`, or `[x, y, round]` where `round` is the half-width in x of the corner's parabola. */
export type GroundPoint = readonly number[];

/** Ground as a row of parabolas and straights. On piece i, y = y[i] + slope[i]·d + bend[i]·d²/2, with d = x − x[i]. */
export interface GroundPieces {
  /** Piece i runs from `edges[i]` to `edges[i + 1]`. The outer two are infinite. */
  readonly edges: Float64Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly slope: Float64Array;
  /** The second derivative: negative on a crest. */
  readonly bend: Float64Array;
  /** The steepest grade anywhere, up or down (rise/run). Most ground has no wall to look for. */
  readonly steepest: number;
  /** What each piece is, on a deck and on ground that has set pieces or materials. */
  readonly sections?: Sections;
  /** Only ground from `createGroundWith` has them. */
  readonly setPieces?: SetPieces;
  /** Only ground from a terrain has it. It holds one piece at a time, so an index is good until the next is asked for. */
  readonly endless?: Endless;
}

/** Each function cuts a piece, and returns its index. */
export interface Endless {
  /** The piece under x, from the terrain as it is now. */
  seek(x: number): number;
  /** The next piece that way, 1 or -1. */
  advance(way: number): number;
  readonly blocks: readonly (Float64Array | Uint32Array)[];
}

/** Straight grades between points, each corner rounded by a parabola tangent to both, as roads are. */
export interface Ground extends GroundPieces {
  /** What it was made from. Endless ground has none. */
  readonly points: readonly GroundPoint[];
  heightAt(x: number): number;
  /** Anticlockwise from level (rad). */
  angleAt(x: number): number;
  /** 1 / radius: positive on a crest, negative in a dip. */
  curvatureAt(x: number): number;
}

/** A `round` of 0 gets this much, so that the sharpest corner still has a curvature. */
const LEAST_ROUND = 0.001;
/** A smaller change of grade is rounding error in the points of a straight, and must not become a crest. */
export const LEAST_TURN = 1e-9;
const STEEPEST_GRADE = 1e6;

/** Past its ends the ground keeps its end grades. */
export function createGround(points: readonly GroundPoint[]): Ground {
  const fault = findGroundFault(points);
  if (fault) throw new RangeError(`Ground point ${fault.index}: ${fault.cause}.`);
  return withQueries(cutPieces(points), points);
}

export function withQueries(pieces: GroundPieces, points: readonly GroundPoint[]): Ground {
  return Object.assign(pieces, {
    points,
    heightAt: (x: number): number => heightOn(pieces, pieceAt(pieces, x), x),
    angleAt: (x: number): number => atan(slopeOn(pieces, pieceAt(pieces, x), x)),
    curvatureAt: (x: number): number => curvatureOn(pieces, pieceAt(pieces, x), x),
  });
}

/** The first reason why `points` cannot be ground, if there is one. */
export function findGroundFault(
  points: readonly GroundPoint[],
): { index: number; cause: string } | undefined {
  if (points.length < 2) return { index: points.length, cause: "missing; give at least two points" };
  for (let index = 0; index < points.length; index++) {
    const x = points[index][0];
    const y = points[index][1];
    const round = points[index][2] ?? 0;
    if (!Number.isFinite(x + y)) return { index, cause: "give finite numbers for x and y" };
    if (!(round >= 0)) return { index, cause: `round is ${round}; give 0 or more` };
    if (index === 0) continue;
    const before = points[index - 1][0];
    if (x <= before) return { index, cause: `x is ${x}, not past ${before}; sort the points by rising x` };
    if (Math.abs(gradeAfter(points, index - 1)) > STEEPEST_GRADE) {
      return { index, cause: `the grade is steeper than ${STEEPEST_GRADE} in 1; move it further along x` };
    }
  }
  return undefined;
}

function gradeAfter(points: readonly GroundPoint[], index: number): number {
  return (points[index + 1][1] - points[index][1]) / (points[index + 1][0] - points[index][0]);
}

/** The default and the ceiling of a corner's `round`: half the way to its nearer neighbour. */
export function mostRound(points: readonly GroundPoint[], index: number): number {
  return Math.min(points[index][0] - points[index - 1][0], points[index + 1][0] - points[index][0]) / 2;
}

function cutPieces(points: readonly GroundPoint[]): GroundPieces {
  const [edges, xs, ys, slopes, bends] = Array.from({ length: 5 }, () => new Float64Array(2 * points.length));
  let count = 0;
  function add(edge: number, x: number, y: number, slope: number, bend: number): void {
    edges[count] = edge;
    xs[count] = x;
    ys[count] = y;
    slopes[count] = slope;
    bends[count++] = bend;
  }

  add(-Infinity, points[0][0], points[0][1], gradeAfter(points, 0), 0);
  for (let i = 1; i < points.length - 1; i++) {
    const x = points[i][0];
    const y = points[i][1];
    const before = gradeAfter(points, i - 1);
    const after = gradeAfter(points, i);
    const wanted = Math.max(points[i][2] ?? Infinity, LEAST_ROUND);
    const round = Math.abs(after - before) < LEAST_TURN ? 0 : Math.min(wanted, mostRound(points, i));
    if (round > 0) {
      // Two full roundings meet, and leave no straight between them.
      if (edges[count - 1] >= x - round) count--;
      add(x - round, x - round, y - before * round, before, (after - before) / (2 * round));
    }
    add(x + round, x, y, after, 0);
  }
  edges[count] = Infinity;
  const used = (column: Float64Array): Float64Array => column.subarray(0, count);
  return {
    edges: edges.subarray(0, count + 1),
    x: used(xs),
    y: used(ys),
    slope: used(slopes),
    bend: used(bends),
    steepest: slopes.reduce((most, slope) => Math.max(most, Math.abs(slope)), 0),
  };
}

/** The piece under x. At an edge, the one that starts there. */
export function pieceAt({ edges, endless }: GroundPieces, x: number): number {
  if (endless) return endless.seek(x);
  let low = 0;
  let high = edges.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (edges[middle] <= x) low = middle;
    else high = middle;
  }
  return low;
}

/** As `pieceAt`, with no search while `last` still reaches x. So a tick costs the same on any length of ground. */
export function pieceNear(ground: GroundPieces, x: number, last: number): number {
  return !ground.endless && ground.edges[last] <= x && x <= ground.edges[last + 1]
    ? last
    : pieceAt(ground, x);
}

/** The piece beside this one, going `way`: 1 or -1. */
export function nextPiece({ endless }: GroundPieces, piece: number, way: number): number {
  return endless ? endless.advance(way) : piece + way;
}

export function heightOn(ground: GroundPieces, piece: number, x: number): number {
  const along = x - ground.x[piece];
  return ground.y[piece] + along * (ground.slope[piece] + 0.5 * ground.bend[piece] * along);
}

export function slopeOn(ground: GroundPieces, piece: number, x: number): number {
  return ground.slope[piece] + ground.bend[piece] * (x - ground.x[piece]);
}

export function curvatureOn(ground: GroundPieces, piece: number, x: number): number {
  const slope = slopeOn(ground, piece, x);
  const secantSquared = 1 + slope * slope;
  return (0 - ground.bend[piece]) / (secantSquared * Math.sqrt(secantSquared));
}
