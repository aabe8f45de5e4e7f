// How far the sea is from land, as a texture from which its shader draws surf and shallows.
import { clamp } from "hangtime/vehicles";
import { BufferImageSource, type TextureSource } from "pixi.js";
import { type Piece, SHELF } from "./land/outline.ts";

/** A texel runs from this far inland to this far out (m). */
export const SHORE_RANGE = { inland: 4, out: 36 };
const SIZE = 512;
/** A sandbar comes out of the water this far in from its edge (m). */
const AWASH = 0.75 * SHELF;

export interface ShoreMap {
  texture: TextureSource;
  /** Its south-west corner, and its side (m). */
  x: number;
  z: number;
  side: number;
}

export function createShoreMap(pieces: readonly Piece[]): ShoreMap {
  const { inland, out } = SHORE_RANGE;
  const reaches = pieces.map(({ x, z, alongX, alongZ, length, radius }) => {
    const [wide, deep] = [alongX, alongZ].map((along) => (Math.abs(along) * length) / 2 + radius + out);
    return { west: x - wide, east: x + wide, south: z - deep, north: z + deep };
  });
  const x = Math.min(0, ...reaches.map(({ west }) => west)) - out;
  const z = Math.min(0, ...reaches.map(({ south }) => south)) - out;
  const side = Math.max(0, ...reaches.flatMap(({ east, north }) => [east - x, north - z])) + out;
  const texel = side / SIZE;
  const resource = new Uint8Array(SIZE * SIZE).fill(255);
  for (const [i, { west, east, south, north }] of reaches.entries()) {
    for (let row = Math.floor((south - z) / texel); row < (north - z) / texel; row++) {
      for (let column = Math.floor((west - x) / texel); column < (east - x) / texel; column++) {
        const gap = gapToWaterline(pieces[i], x + texel * (column + 0.5), z + texel * (row + 0.5));
        const at = SIZE * row + column;
        resource[at] = clamp((255 * (gap + inland)) / (inland + out), 0, resource[at]);
      }
    }
  }
  const texture = new BufferImageSource({ resource, width: SIZE, height: SIZE, format: "r8unorm" });
  return { texture, x, z, side };
}

function gapToWaterline(
  { kind, x, z, alongX, alongZ, length, radius }: Piece,
  atX: number,
  atZ: number,
): number {
  const along = Math.max(0, Math.abs((atX - x) * alongX + (atZ - z) * alongZ) - length / 2);
  const aside = Math.abs((atX - x) * alongZ - (atZ - z) * alongX);
  if (kind === "ramp") return Math.sqrt(along * along + Math.max(0, aside - radius) ** 2) + 1.5;
  return Math.sqrt(along * along + aside * aside) - radius + (kind === "sandbar" ? AWASH : 0);
}
