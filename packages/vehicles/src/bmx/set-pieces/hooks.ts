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
  /** When a flight whose height above the piece is c + b·t + a·t² ends on it (s). Infinity if it never does. */
  secondsToMeet(piece: number, c: number, b: number, a: number): number;
  /** Whether a bike that is rolling `way`, 1 or -1, cannot roll onto the piece. */
  stops(piece: number, way: number): boolean;
  /** A bike's speed after it has covered `run` of the piece, in x. */
  speedAfter(piece: number, stats: BmxStats, bike: number, speed: number, run: number): number;
}

/** Each function does the work of the plain one of that name, such as `launchBmx`, among the set pieces. */
export interface SetPieces {
  /** What they were made from. */
  readonly layout: SetPieceLayout;
  lineUnder(bikes: BmxComponents, bike: number): GroundPieces;
  control(bikes: BmxComponents, bike: number, dt: number): BmxEvent | undefined;
  launch(bikes: BmxComponents, bike: number, dt: number, world?: World): BmxEvent | undefined;
  land(
    bikes: BmxComponents,
    bike: number,
    dt: number,
    world?: World,
    emit?: (event: BmxEvent) => void,
  ): BmxEvent | undefined;
  ride(bikes: BmxComponents, bike: number, dt: number, world?: World): BmxEvent | undefined;
  predict(bikes: BmxComponents, bike: number, dt: number): Touchdown;
}
