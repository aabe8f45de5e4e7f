// What a piece of ground is, besides its shape. Set pieces and a terrain's materials both answer through this.
import { firstCrossing, larger } from "../maths.ts";
import type { SectionKind } from "./set-pieces/layout.ts";
import type { BmxStats } from "./stats.ts";

export type { SectionKind };

/** For each piece of the ground, or of a deck. */
export interface Sections {
  /** Undefined where it is plain. */
  readonly kind: readonly (SectionKind | undefined)[];
  /** A wall's height, or a loop's radius (units). */
  readonly size: Float64Array;
  /** Whether a flight can come at the piece from below its surface, and so hit its side. */
  hasFace(piece: number): boolean;
  /** When a flight whose height above the piece is c + b·t + a·t² ends on it (s). Infinity if it never does. */
  secondsToMeet(piece: number, c: number, b: number, a: number): number;
  /** Whether a bike that is rolling `way`, 1 or -1, cannot roll onto the piece. */
  stops(piece: number, way: number): boolean;
  /** The share of pedal, brake and drag that the piece passes on. */
  gripOn(piece: number, stats: BmxStats, bike: number): number;
  /** A bike's speed after it has covered `run` of the piece, in x. */
  speedAfter(piece: number, stats: BmxStats, bike: number, speed: number, run: number): number;
}

/** A flight that is less than this below a line is on it, as it is just after leaving it (units). */
export const SKIN = 1e-6;

/** As `secondsToMeet`, where `clearance` is over what is solid. */
export function secondsToSolid(
  clearance: number,
  b: number,
  a: number,
  hasFace: Sections["hasFace"],
  piece: number,
): number {
  return clearance < -SKIN && hasFace(piece) ? 0 : firstCrossing(larger(clearance, 0), b, a);
}

/** Drag works by the distance covered in x, so no patch is too short to be felt. */
export function dragged(speed: number, drag: number, run: number): number {
  return larger(speed - drag * Math.abs(run), 0);
}
