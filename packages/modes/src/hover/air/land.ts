// A circuit's islands, walls, arches, ramps and sandbars, as one height that bikes ride and scenes draw.
import { cos, type Material, sin } from "hangtime/vehicles";
import type { Arch, SeaLayout, Strip } from "./layout.ts";

/** The height of the land where there is none (m). */
export const SEA_BED = -30;
/** A ramp's toe and a sandbar's edge are this far under the mean level (m). */
const AWASH = 1;
/** A sandbar reaches this height, this far in from its edge (m). */
const SAND = { height: 0.3, shelf: 6 };
/** Pieces are filed in squares of this side (m). */
const SQUARE = 16;

export type LandKind = "island" | "wall" | "pillar" | "ramp" | "sandbar";

/** Ramps and the tops of walls are plain. */
const MATERIALS: Partial<Record<LandKind, Material>> = { sandbar: { drag: 1.5 }, island: { drag: 2.5 } };

/** Its height runs from `low` to `high`: along a ramp, and inward from the edge of anything else. */
export interface Piece extends Strip {
  kind: LandKind;
  alongX: number;
  alongZ: number;
  low: number;
  high: number;
}

export interface Land {
  readonly pieces: readonly Piece[];
  /** `SEA_BED` where there is none. */
  heightAt(x: number, z: number): number;
  /** What is highest at a place, if anything is there. */
  kindAt(x: number, z: number): LandKind | undefined;
  materialAt(x: number, z: number): Material | undefined;
  /** Raises each x, y, z in `points` that is under the land onto it. */
  raise(points: Float64Array): void;
}

export function piecesOf({
  islands = [],
  walls = [],
  sandbars = [],
  ramps = [],
  arches = [],
}: SeaLayout): Piece[] {
  return [
    ...islands.map((island) => pieceOf("island", island, island.cliff, island.height)),
    ...walls.map((wall) => pieceOf("wall", wall, wall.height, wall.height)),
    ...sandbars.map((sandbar) => pieceOf("sandbar", sandbar, -AWASH, SAND.height)),
    ...ramps.map((ramp) => pieceOf("ramp", { ...ramp, radius: ramp.width / 2 }, -AWASH, ramp.height)),
    ...arches.flatMap(pillarsOf),
  ];
}

function pieceOf(kind: LandKind, { x, z, heading, length, radius }: Strip, low: number, high: number): Piece {
  return { kind, x, z, heading, length, radius, alongX: sin(heading), alongZ: cos(heading), low, high };
}

function pillarsOf({ x, z, heading, span, radius, height }: Arch): Piece[] {
  return [-1, 1].map((side) => {
    const aside = side * (span / 2 + radius);
    const place = { x: x + aside * cos(heading), z: z - aside * sin(heading) };
    return pieceOf("pillar", { ...place, heading, length: 0, radius }, height, height);
  });
}

/** How far a place is outside a strip, and below 0 within it (m). */
export function gapTo({ x, z, heading, length, radius }: Strip, atX: number, atZ: number): number {
  const along = Math.max(0, Math.abs((atX - x) * sin(heading) + (atZ - z) * cos(heading)) - length / 2);
  const aside = (atX - x) * cos(heading) - (atZ - z) * sin(heading);
  return Math.sqrt(along * along + aside * aside) - radius;
}

export function createLand(layout: SeaLayout): Land {
  const pieces = piecesOf(layout);
  const squares = fileBySquare(pieces);
  const point = new Float64Array(3);

  function highest(points: Float64Array, at: number): Piece | undefined {
    const near = squares.get(keyOf(Math.floor(points[at] / SQUARE), Math.floor(points[at + 2] / SQUARE)));
    let top: Piece | undefined;
    if (near) for (let i = 0; i < near.length; i++) if (raiseOnto(near[i], points, at)) top = near[i];
    return top;
  }

  function kindAt(x: number, z: number): LandKind | undefined {
    point[0] = x;
    point[1] = SEA_BED;
    point[2] = z;
    return highest(point, 0)?.kind;
  }

  return {
    pieces,
    kindAt,
    heightAt(x: number, z: number): number {
      kindAt(x, z);
      return point[1];
    },
    materialAt(x: number, z: number): Material | undefined {
      const kind = kindAt(x, z);
      return kind && point[1] > 0 ? MATERIALS[kind] : undefined;
    },
    raise(points: Float64Array): void {
      for (let at = 0; at < points.length; at += 3) highest(points, at);
    },
  };
}

/** Returns whether the point was under the piece. */
function raiseOnto(piece: Piece, points: Float64Array, at: number): boolean {
  const { kind, radius, length } = piece;
  const x = points[at] - piece.x;
  const z = points[at + 2] - piece.z;
  const along = x * piece.alongX + z * piece.alongZ;
  const aside = x * piece.alongZ - z * piece.alongX;
  const beyond = Math.max(0, Math.abs(along) - length / 2);
  const squared = beyond * beyond + aside * aside;
  if (squared >= radius * radius || (kind === "ramp" && beyond > 0)) return false;
  let share = 1 - squared / (radius * radius);
  if (kind === "ramp") share = 0.5 + along / length;
  else if (kind === "sandbar") share = Math.min(1, (radius - Math.sqrt(squared)) / SAND.shelf);
  const height = piece.low + (piece.high - piece.low) * share;
  if (height <= points[at + 1]) return false;
  points[at + 1] = height;
  return true;
}

function fileBySquare(pieces: readonly Piece[]): Map<number, Piece[]> {
  const squares = new Map<number, Piece[]>();
  for (const piece of pieces) {
    const [[west, east], [south, north]] = [
      [piece.x, piece.alongX],
      [piece.z, piece.alongZ],
    ].map(([middle, along]) => {
      const reach = (Math.abs(along) * piece.length) / 2 + piece.radius;
      return [Math.floor((middle - reach) / SQUARE), Math.floor((middle + reach) / SQUARE)];
    });
    for (let column = west; column <= east; column++) {
      for (let row = south; row <= north; row++) {
        if (gapTo(piece, (column + 0.5) * SQUARE, (row + 0.5) * SQUARE) > SQUARE * Math.SQRT1_2) continue;
        const key = keyOf(column, row);
        if (!squares.get(key)?.push(piece)) squares.set(key, [piece]);
      }
    }
  }
  return squares;
}

/** Far squares share keys, which costs only a test. */
function keyOf(column: number, row: number): number {
  return ((column & 0x3fff) << 14) | (row & 0x3fff);
}
