import { type Random, randomBetween } from "hangtime/sim";
import { TAU } from "hangtime/vehicles";
import { CREAM, mix } from "../../render/colour.ts";
import { type Facet, plate, ringOf, rod, skin, type Vector } from "../../render/world/facets.ts";
import { INK, type Palette } from "./palette.ts";

/** The height and the radius of each ring, as shares. The sea has cut a notch at the foot of a crag. */
// biome-ignore format: a line for each shape
const [CRAG, BOULDER] = [
  [[-1.2, 1.3], [0.05, 1.05], [0.16, 0.92], [0.45, 1.05], [0.88, 0.9], [0.98, 0.86], [1.04, 0.1]],
  [[-4, 1.1], [0.3, 1.05], [0.85, 0.7], [1, 0.1]],
];

/** One unit high, and of one unit's radius at the water, which is the circle that bikes bump off. */
export function stackFacets(isGreen: boolean, random: Random, palette: Palette): Facet[] {
  const rough = (most: number): number => randomBetween(random, -most, most);
  const stone = (up: number): number =>
    mix(mix(palette.rock, up < 0.06 ? INK : CREAM, up < 0.06 ? 0.5 : 0.1 * up), INK, 0.12 + rough(0.12));

  function crag(
    x: number,
    z: number,
    radius: number,
    height: number,
    profile: number[][],
    isCapped: boolean,
  ): Facet[] {
    const ribs = Array.from({ length: 8 }, () => 1 + rough(0.16));
    const [tipX, tipZ] = [rough(0.16), rough(0.16)];
    const rings = profile.map(([up, out]) =>
      ringOf(ribs.length, (cos, sin) => [sin, 0, cos]).map(([sin, , cos], side): Vector => {
        const reach = radius * out * (ribs[side] + rough(0.1));
        const y = height * up + Math.max(0, up) * (reach * (tipX * sin + tipZ * cos) + rough(0.035));
        return [x + 0.3 * tipX * up + reach * sin, y, z + 0.3 * tipZ * up + reach * cos];
      }),
    );
    const isTurf = (band: number): boolean => isCapped && band > profile.length - 4;
    return skin(rings, (band) =>
      isTurf(band) ? mix(palette.leaf, INK, 0.12 + rough(0.12)) : stone(height * profile[band + 1][0]),
    );
  }

  const round = (count: number, each: (east: number, north: number) => Facet[]): Facet[] =>
    Array.from({ length: count }, (_, i) => (TAU * (i + rough(0.25))) / count).flatMap((angle) =>
      each(Math.sin(angle), Math.cos(angle)),
    );
  return [
    ...crag(0, 0, 0.5, 1, CRAG, isGreen),
    ...round(4, (east, north) => crag(0.5 * east, 0.5 * north, 0.33, 0.52 + rough(0.26), CRAG, isGreen)),
    ...round(7, (east, north) => crag(0.76 * east, 0.76 * north, 0.25, 0.15 + rough(0.08), BOULDER, false)),
  ];
}

/** It leans along z. */
export function palmFacets({ leaf, rock }: Pick<Palette, "leaf" | "rock">): Facet[] {
  const trunk = (share: number): Vector => [0, 7 * share, 2.6 * share * share];
  const [, y, z] = trunk(1);
  const fronds = Array.from({ length: 9 }, (_, i) => {
    const angle = (TAU * i) / 9;
    const lift = 0.5 * (i % 3);
    const at = (out: number, up: number, aside = 0): Vector => [
      out * Math.sin(angle) + aside * Math.cos(angle),
      y + up + (lift * out) / 3,
      z + out * Math.cos(angle) - aside * Math.sin(angle),
    ];
    const colour = mix(leaf, INK, 0.1 * (i % 3));
    return [-0.55, 0.55].map((aside) =>
      plate(colour, at(1.7, 0.1, aside), at(0, 0), at(1.8, 0.7), at(3.7, -1.1)),
    );
  });
  const wood = [0, 1, 2].map((i) =>
    rod(trunk(i / 3), trunk((i + 1) / 3), 0.3 - 0.05 * i, mix(rock, INK, 0.5), 0.25 - 0.05 * i),
  );
  return [...wood, ...fronds].flat();
}
