// The facets of each natural piece of land, in the world's own coordinates. Their waterlines and tops are the physics'.
import type { Arch } from "hangtime/modes";
import { lerp } from "hangtime/vehicles";
import { mix } from "../../../render/colour.ts";
import { noise, randomAt, seedAt } from "../../../render/noise.ts";
import { type Facet, moved, ringOf, skin, type Vector } from "../../../render/world/facets.ts";
import { INK } from "../palette.ts";
import type { Coast } from "./coasts.ts";
import { crumpled, FOOT, onSpoke, type Piece, SHELF, spokesOf } from "./outline.ts";

/** The length of a facet round an island, and the thickness of a layer of rock (m). */
const FACET = 7;
const LAYER = 3.6;
const MOST_LAYERS = 6;
/** The sea darkens rock up to this height (m). */
const TIDE = 0.9;
const WEED = 0x1c4a56;
const WET_SAND = 0xc8a070;

/** A layer's colour, with a little `luck` (0 to 1) of its own. */
function stone({ strata }: Coast, layer: number, luck: number): number {
  return mix(strata[layer % strata.length], INK, 0.17 * luck);
}

/** How far a cliff may be cut back above the tide (m). It is little where a bike can come down on its edge. */
export function wearOf(radius: number, cliff: number): number {
  return Math.min(0.25 * radius, 0.6 + 0.25 * cliff, 7);
}

/** An island, or an arch's pillar. */
export function rockFacets(piece: Piece, coast: Coast): Facet[] {
  const { radius, low, high } = piece;
  const luck = (a: number, b: number): number => randomAt(seedAt(piece) + 97 * a, b);
  const spokes = spokesOf(piece, FACET);
  const layers = Math.min(Math.ceil((low - TIDE) / LAYER), MOST_LAYERS);
  const worn = wearOf(radius, low);
  const cliff = [
    ...[FOOT, TIDE].map((y) => spokes.map((spoke) => onSpoke(spoke, radius, y))),
    ...Array.from({ length: layers }, (_, layer) =>
      spokes.map((spoke, side) => {
        const up = (layer + 1) / layers;
        const back =
          worn *
          (0.6 * luck(0, side) ** 2 + 0.25 * luck(layer + 1, side) + 0.3 * up * luck(layer + 10, side >> 2));
        const y =
          lerp(TIDE, low, up) -
          (low / layers) *
            0.7 *
            (0.6 * luck(layer + 20, side >> 1) + 0.4 * luck(30, side)) *
            (up < 1 ? 1 : 0.5);
        return onSpoke(spoke, radius - back, y);
      }),
    ),
  ];
  const steps = Math.min(Math.ceil(radius / 11) + 1, 5);
  const dome = Array.from({ length: steps }, (_, step) =>
    spokes.map((spoke, side) => {
      const share =
        step === steps - 1
          ? 0
          : (1 - worn / radius) * (1 - (step + 0.45 + 0.6 * luck(step + 40, side)) / steps);
      return onSpoke(spoke, share * radius, lerp(high, low, share * share));
    }),
  );
  const turf = (band: number, side: number): number => {
    const [x, , z] = dome[band][side];
    return mix(...coast.turf, 0.7 * noise(x / 17, z / 17) + 0.3 * luck(band + 60, side));
  };
  return [
    ...crumpled(cliff, (band, side) =>
      band === 0 ? mix(coast.strata[0], WEED, 0.62) : stone(coast, band - 1, luck(80, side)),
    ),
    ...crumpled([cliff[cliff.length - 1], ...dome], turf),
  ];
}

export function sandbarFacets(piece: Piece, { sand }: Coast): Facet[] {
  const { radius, low, high } = piece;
  const spokes = spokesOf(piece, 1.5 * FACET);
  const ring = (inset: number): Vector[] => {
    return spokes.map((spoke) => onSpoke(spoke, radius - inset, lerp(low, high, Math.min(1, inset / SHELF))));
  };
  const insets = [0, 0.85 * SHELF, SHELF, SHELF + 0.35 * radius, radius];
  const rings = insets.filter((inset) => inset <= radius).map(ring);
  return crumpled(rings, (band, side) =>
    mix(sand, WET_SAND, [0.5, 0.25][band] ?? 0.22 * randomAt(seedAt(piece) + band, side)),
  );
}

/** What joins an arch's pillars. All of it that is over the water is above their height. */
export function lintelFacets(arch: Arch, coast: Coast): Facet[] {
  const { x, z, heading, span, radius, height } = arch;
  const steps = 10;
  const rings = Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (Math.PI * step) / steps;
    const [across, up] = [-Math.cos(angle), Math.sin(angle)];
    const thick = radius * (1 - 0.36 * up);
    return ringOf(7, (out, along) => {
      const rough = thick * (1 - 0.28 * up * randomAt(seedAt(arch) + step, Math.round(9 * out + 30 * along)));
      return [
        across * (span / 2 + radius + rough * out),
        height - 0.8 + up * (0.22 * span + thick + rough * out),
        rough * along,
      ];
    });
  });
  const isTop = (band: number, side: number): boolean => side === 0 && band > 1 && band < steps - 2;
  const facets = crumpled(rings, (band, side) =>
    isTop(band, side) ? coast.turf[0] : stone(coast, Math.min(band, steps - 1 - band), randomAt(band, side)),
  );
  return moved(facets, { x, z, heading });
}

/** One unit high and one in radius. */
export function cragFacets(coast: Coast, seed: number): Facet[] {
  const { profile, capped, sides, rough } = coast.crag;
  const jitter = (a: number, b: number): number => rough * (2 * randomAt(seed + 31 * a, b) - 1);
  const rings = profile.map(([up, out], band) =>
    ringOf(sides, (cos, sin) => [sin, 0, cos]).map(([sin, , cos], side): Vector => {
      const reach = Math.min(1, out * (1 + jitter(0, side) + 0.6 * jitter(band + 1, side)));
      return [reach * sin, up * (1 + 0.35 * jitter(band + 9, side) + 0.5 * jitter(20, 0) * sin), reach * cos];
    }),
  );
  return skin(rings, (band, side) =>
    band >= profile.length - 1 - capped
      ? mix(...coast.turf, randomAt(seed + band, side))
      : stone(coast, band + seed, randomAt(seed, side)),
  );
}
