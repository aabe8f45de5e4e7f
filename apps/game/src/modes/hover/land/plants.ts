// What grows on islands. Each stands at the origin, and reaches a little below it for a slope's sake.
import { mix } from "../../../render/colour.ts";
import { type Facet, lathe, moved, plate, rod, withTraits } from "../../../render/world/facets.ts";
import { INK } from "../palette.ts";

// biome-ignore format: a line for each part
export function bush(leaf: number): Facet[] {
  const clump = (x: number, z: number, size: number): Facet[] =>
    lathe([x, 0, z], [[-1, 0.8 * size], [0.6 * size, size], [1.25 * size, 0.45 * size]], (band) => mix(leaf, 0xd8f080, 0.16 * band), 5);
  return [...clump(0, 0, 2.3), ...clump(2.4, 0.8, 1.5)];
}

// biome-ignore format: a profile
export function pine(leaf: number): Facet[] {
  return lathe([0, 0, 0], [[-1, 0.3], [1.4, 0.3], [1.3, 2.3], [4.6, 0.9], [4.4, 1.6], [9, 0.02]], (band) => (band % 2 || band === 0 ? mix(leaf, INK, 0.4) : leaf), 5);
}

/** Stalks on a sandbar, which show from afar what its own height cannot. */
export function tuft(grass: number): Facet[] {
  return [0, 1, 2, 3, 4].flatMap((i) =>
    moved([plate(mix(grass, INK, 0.07 * i), [-0.16, 0, 0.1], [0.16, 0, 0.1], [0, 1.5 - 0.12 * i, 0.7])], {
      heading: 1.3 * i,
    }),
  );
}

export function cactus(skin: number): Facet[] {
  return [
    ...rod([0, -1, 0], [0, 6, 0], 0.55, skin, 0.42),
    ...rod([0, 2.2, 0], [1.5, 2.7, 0], 0.34, skin),
    ...rod([1.4, 2.5, 0], [1.5, 4.8, 0], 0.38, skin, 0.3),
    ...rod([0, 3, 0], [-1.4, 4.6, 0], 0.36, skin, 0.3),
  ];
}

// biome-ignore format: a profile
export function shards(ice: number): Facet[] {
  const shard = (tall: number, heading: number, pitch: number): Facet[] =>
    moved(lathe([0, 0, 0], [[-1.5, 0.9], [0.75 * tall, 1], [tall, 0.02]], ice, 4), { heading, pitch });
  return withTraits([...shard(6, 0, 0.12), ...shard(4, 2, 0.55), ...shard(3, 4.2, 0.7)], { gloss: 0.8 });
}
