// The shapes of a rock, its palms and the surf round it.
import { type Random, randomBetween } from "hangtime/sim";
import { type Post, TAU } from "hangtime/vehicles";
import { CREAM, mix } from "../../render/colour.ts";
import { type Facet, ringOf, rod, skin, type Vector, withTraits } from "./facets.ts";
import { INK, type Palette } from "./palette.ts";

/** A sea stack, as wide at the water as the circle that bikes bump off. The big ones are green on top. */
export function rockFacets(rock: Post, random: Random, palette: Palette): Facet[] {
  const [x, z, radius] = rock;
  const height = radius * randomBetween(random, 0.9, 1.5) + 1;
  const rough = (most: number): number => randomBetween(random, -most, most);
  const [leanX, leanZ] = [rough(0.2 * radius), rough(0.2 * radius)];
  // biome-ignore format: each ring's share of the height, and of the radius
  const rings = [[-0.8, 1.05], [0.14, 1], [0.45, 0.8], [0.55, 0.64], [0.86, 0.56], [1, 0.34]].map(([up, out]) =>
    ringOf(9, (cos, sin) => {
      const reach = radius * (out + rough(0.09 + 0.06 * Math.max(0, up)));
      return [x + up * leanX + reach * sin, height * (up + rough(0.07)), z + up * leanZ + reach * cos];
    }),
  );
  const green = radius > 6;
  const stratum = (band: number): number =>
    band === 0
      ? mix(palette.rock, INK, 0.4)
      : green && (band === 4 || band === 2)
        ? palette.leaf
        : mix(palette.rock, CREAM, 0.06 * band);
  const colours = (band: number): number => mix(stratum(band), palette.shade, randomBetween(random, 0, 0.22));
  const palms = Array.from({ length: green ? 3 : 0 }, () =>
    palmFacets(
      [x + leanX + rough(0.25 * radius), 0.9 * height, z + leanZ + rough(0.25 * radius)],
      random,
      palette,
    ),
  );
  return [...skin(rings, colours), ...surf(rock, palette), ...palms.flat()];
}

function palmFacets(foot: Vector, random: Random, palette: Palette): Facet[] {
  const [x, y, z] = [
    foot[0] + randomBetween(random, -2.5, 2.5),
    foot[1] + randomBetween(random, 5, 8.5),
    foot[2] + randomBetween(random, -2.5, 2.5),
  ];
  const fronds = Array.from({ length: 7 }, (_, i): Facet[] => {
    const angle = (TAU * i) / 7 + y;
    const at = (out: number, up: number): Vector => [
      x + out * Math.sin(angle),
      y + up,
      z + out * Math.cos(angle),
    ];
    const [ridge, belly] = [at(1.8, 0.9), at(1.7, 0.05)];
    return [
      {
        corners: [at(0, 0), ridge, at(3.7, -0.9), belly],
        colour: mix(palette.leaf, INK, 0.12 * (i % 3)),
        glows: true,
      },
    ];
  });
  return [...rod(foot, [x, y, z], 0.3, mix(palette.rock, INK, 0.55), 0.16), ...fronds.flat()];
}

/** A ring of foam that lies on the water. */
export function surf([x, z, radius]: Post, palette: Palette): Facet[] {
  const shore = (size: number, ragged: number): Vector[] =>
    ringOf(28, (cos, sin) => {
      const reach = size + ragged * Math.sin(9 * cos + x) * Math.cos(7 * sin + z);
      return [x + reach * sin, 0.14, z + reach * cos];
    });
  const rings = [shore(0.8 * radius, 0), shore(1.06 * radius + 0.5, 0.16 + 0.04 * radius)];
  const foam = skin(rings, mix(palette.sea.foam, palette.sea.sheen, 0.35)).slice(0, -2);
  return withTraits(foam, { glows: true, floats: "draped" });
}
