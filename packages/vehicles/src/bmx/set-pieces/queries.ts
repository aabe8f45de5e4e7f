// What the systems ask of set pieces. The answers come with the ground, so plain ground pays for none of them, in
// time or in the size of a bundle.
import type { World } from "bitecs";
import type { BmxComponents, BmxEvent } from "../components.ts";
import type { GroundPieces } from "../ground.ts";
import type { BmxStats } from "../stats.ts";
import type { Touchdown } from "../touchdown.ts";
import type { SectionKind, SetPieceLayout } from "./layout.ts";

/** For each piece of the ground, or of a deck. */
export interface Sections {
  /** Undefined where it is plain. */
  readonly kind: readonly (SectionKind | undefined)[];
  /** A wall's height, or a loop's radius (units). */
  readonly size: Float64Array;
  /** How far above the piece a flight ends: a wall's top, or far below it in a gap (units). */
  readonly rise: Float64Array;
  /** When a flight whose clearance c + b·t + a·t² starts below 0 meets the line (s). */
  fromBelow(c: number, b: number, a: number): number;
  /** Whether a bike that is rolling `way`, 1 or -1, cannot roll onto the piece. */
  stops(piece: number, way: number): boolean;
  /** A bike's speed after it has covered `run` of the piece, in x. */
  speedAfter(piece: number, stats: BmxStats, bike: number, speed: number, run: number): number;
}

export interface SetPieces {
  /** What they were made from. */
  readonly layout: SetPieceLayout;
  deckUnder(x: number, y: number): GroundPieces | undefined;
  /** A bike has rolled up to a wall or a loop. */
  meet(bikes: BmxComponents, bike: number, line: GroundPieces, piece: number): BmxEvent | undefined;
  rideLoop(bikes: BmxComponents, bike: number, dt: number, world?: World): BmxEvent | undefined;
  blow(bikes: BmxComponents, bike: number, dt: number): void;
  passRings(bikes: BmxComponents, bike: number, dt: number, emit?: (event: BmxEvent) => void): void;
  /** Within this step. */
  touchdown(bikes: BmxComponents, bike: number, dt: number): Touchdown | undefined;
  /** At the end of the whole flight, in steps of `dt`. */
  predict(bikes: BmxComponents, bike: number, dt: number): Touchdown;
}
