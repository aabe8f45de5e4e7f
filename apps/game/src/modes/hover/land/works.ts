// The facets of what has been built on a circuit: its walls and its ramps, in the world's own coordinates.
import { lerp } from "hangtime/vehicles";
import { CREAM, mix } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import {
  box,
  type Facet,
  moved,
  paired,
  plate,
  rod,
  skin,
  type Vector,
  withTraits,
} from "../../../render/world/facets.ts";
import { INK, LAMPLIGHT } from "../palette.ts";
import type { Coast } from "./coasts.ts";
import { FOOT, onSpoke, type Piece, spokesOf } from "./outline.ts";

/** The length of a wall's block, and the height of the painted band along its top (m). */
const BLOCK = 4.5;
const BAND = 0.8;
const PAINT = 0xe8455a;
const AMBER = 0xffcc33;
const TIMBER = 0xc98d58;
const DECK = 0x3c4a72;

/** Blocks of masonry under a striped edge. */
export function wallFacets(piece: Piece, { masonry }: Coast): Facet[] {
  const { radius, high } = piece;
  const spokes = spokesOf(piece, BLOCK);
  const levels = [FOOT, 0.2 * high, 0.52 * high, Math.max(0.6 * high, high - BAND), high];
  const rings = levels.map((y) => spokes.map((spoke) => onSpoke(spoke, radius, y)));
  const faces = skin(rings, (band, side) => {
    if (band === 3) return side % 2 ? CREAM : PAINT;
    return mix(masonry, INK, (band === 0 ? 0.5 : 0.04) + 0.2 * randomAt(band, side));
  });
  return [...faces.slice(0, -2), plate(masonry, ...rings[4])];
}

/** It stands on a wall, with an arm to each side. */
export function lampFacets(): Facet[] {
  return [
    ...box([0, 3, 0], [0.24, 6, 0.24], INK),
    ...box([0, 6, 0], [3, 0.2, 0.2], INK),
    ...withTraits(paired(box([1.4, 5.6, 0], [0.7, 0.6, 0.7], LAMPLIGHT)), { glows: true }),
  ];
}

/** A planked wedge with lit chevrons up it, a lit lip, and a pennant at each corner of that. */
export function rampFacets({ x, z, heading, length, radius, low, high }: Piece): Facet[] {
  const on = (aside: number, along: number, lift = 0): Vector => [
    aside * radius,
    lerp(low, high, along) + lift,
    length * (along - 0.5),
  ];
  const under = ([aside, , along]: Vector): Vector => [aside, FOOT, along];
  const planks = Array.from({ length: 10 }, (_, i) => {
    const [from, to] = [i / 10, (i + 1) / 10];
    return [
      plate(mix(DECK, INK, 0.25 * (i % 2)), on(0, from), on(0.86, from), on(0.86, to), on(0, to)),
      plate(i % 2 ? CREAM : PAINT, on(0.86, from), on(1, from), on(1, to), on(0.86, to)),
      plate(
        mix(TIMBER, INK, 0.15 + 0.2 * (i % 2)),
        on(1, from),
        on(1, to),
        under(on(1, to)),
        under(on(1, from)),
      ),
    ];
  });
  const paint = (...corners: number[][]): Facet =>
    plate(AMBER, ...corners.map(([aside, along]) => on(aside, along, 0.04)));
  const chevrons = [0.26, 0.47, 0.68].map((at) =>
    paint([0, at + 0.11], [0.62, at], [0.62, at + 0.09], [0, at + 0.2]),
  );
  const lip = on(1, 1);
  const half = [
    ...planks.flat(),
    plate(mix(TIMBER, INK, 0.3), on(0, 1), lip, under(lip), under(on(0, 1))),
    ...withTraits([...chevrons, paint([0, 0.96], [0.86, 0.96], [0.86, 1], [0, 1])], { glows: 0.3 }),
    ...rod(lip, on(1, 1, 4.5), 0.12, CREAM),
    { ...plate(AMBER, on(1, 1, 4.5), on(1, 1, 2.9), [radius + 2.4, high + 3.8, length / 2]), glows: 0.3 },
  ];
  return moved(paired(half), { x, z, heading });
}
