import { atan } from "../maths.ts";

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
}

/** Straight grades between points, each corner rounded by a parabola tangent to both, as roads are. */
export interface Ground extends GroundPieces {
  heightAt(x: number): number;
  /** Anticlockwise from level (rad). */
  angleAt(x: number): number;
  /** 1 / radius: positive on a crest, negative in a dip. */
  curvatureAt(x: number): number;
}

/** A `round` of 0 gets this much, so that the sharpest corner still has a curvature. */
const LEAST_ROUND = 0.001;
/** A smaller change of grade is rounding error in the points of a straight, and must not become a crest. */
const LEAST_TURN = 1e-9;
export const STEEPEST_GRADE = 1e6;

type Piece = [edge: number, x: number, y: number, slope: number, bend: number];

/** Past its ends the ground keeps its end grades. */
export function createGround(points: readonly GroundPoint[]): Ground {
  const fault = findGroundFault(points);
  if (fault) throw new RangeError(`Ground point ${fault.index}: ${fault.cause}.`);
  const list = cutPieces(points);
  const field = (index: number): Float64Array => new Float64Array(list.map((piece) => piece[index]));
  const pieces: GroundPieces = {
    edges: new Float64Array([...field(0), Infinity]),
    x: field(1),
    y: field(2),
    slope: field(3),
    bend: field(4),
  };
  return {
    ...pieces,
    heightAt: (x: number): number => heightOn(pieces, pieceAt(pieces, x), x),
    angleAt: (x: number): number => atan(slopeOn(pieces, pieceAt(pieces, x), x)),
    curvatureAt(x: number): number {
      const piece = pieceAt(pieces, x);
      const slope = slopeOn(pieces, piece, x);
      const secantSquared = 1 + slope * slope;
      return (0 - pieces.bend[piece]) / (secantSquared * Math.sqrt(secantSquared));
    },
  };
}

/** The first reason why `points` cannot be ground, if there is one. */
export function findGroundFault(
  points: readonly GroundPoint[],
): { index: number; cause: string } | undefined {
  if (points.length < 2) return { index: points.length, cause: "missing; give at least two points" };
  for (let index = 0; index < points.length; index++) {
    const [x, y, round = 0] = points[index];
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

function cutPieces(points: readonly GroundPoint[]): Piece[] {
  const pieces: Piece[] = [[-Infinity, points[0][0], points[0][1], gradeAfter(points, 0), 0]];
  for (let i = 1; i < points.length - 1; i++) {
    const [x, y, wanted = Infinity] = points[i];
    const before = gradeAfter(points, i - 1);
    const after = gradeAfter(points, i);
    const ceiling = Math.min(x - points[i - 1][0], points[i + 1][0] - x) / 2;
    const round =
      Math.abs(after - before) < LEAST_TURN ? 0 : Math.min(Math.max(wanted, LEAST_ROUND), ceiling);
    if (round > 0) {
      // Two full roundings meet, and leave no straight between them.
      if (pieces[pieces.length - 1][0] >= x - round) pieces.pop();
      pieces.push([x - round, x - round, y - before * round, before, (after - before) / (2 * round)]);
    }
    pieces.push([x + round, x, y, after, 0]);
  }
  return pieces;
}

/** The piece under x. At an edge, the one that starts there. */
export function pieceAt({ edges }: GroundPieces, x: number): number {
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
  return ground.edges[last] <= x && x <= ground.edges[last + 1] ? last | 0 : pieceAt(ground, x);
}

export function heightOn(ground: GroundPieces, piece: number, x: number): number {
  const along = x - ground.x[piece];
  return ground.y[piece] + along * (ground.slope[piece] + 0.5 * ground.bend[piece] * along);
}

export function slopeOn(ground: GroundPieces, piece: number, x: number): number {
  return ground.slope[piece] + ground.bend[piece] * (x - ground.x[piece]);
}
