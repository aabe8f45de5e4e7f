// Sea stacks, and the palms on the big ones.
import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { type Post, TAU } from "hangtime/vehicles";
import { CREAM, mix } from "../../render/colour.ts";
import { randomAt, seedAt } from "../../render/noise.ts";
import { type Facet, plate, ringOf, rod, skin, type Vector } from "../../render/world/facets.ts";
import { createModel } from "../../render/world/model.ts";
import { createNearby } from "../../render/world/nearby.ts";
import type { World } from "../../render/world/world.ts";
import { INK, type Palette } from "./palette.ts";
import { drawSurf, type Water } from "./water.ts";

/** A rock of more than this radius is green on top (m). */
const GREEN_FROM = 6;
const SHAPES = 2;
/** Rocks are drawn within this distance (m), no more than this many, and the nearest few with surf. */
const SIGHT = { reach: 900, most: 96, surf: 12 };

export function createRocks(world: World, posts: readonly Post[], palette: Palette): (water: Water) => void {
  const random = createRandom(3);
  const nearby = createNearby(
    posts.map(([x, z, radius]) => ({ x, z, radius })),
    SIGHT.reach,
    SIGHT.most,
  );
  const [bare, green] = [false, true].map((isGreen) =>
    Array.from({ length: SHAPES }, () => createModel(world, stackFacets(isGreen, random, palette))),
  );
  const palms = createModel(world, palmFacets(palette));
  let placed: unknown;

  function place(rock: Record<"x" | "z" | "radius", number>): void {
    const { x, z, radius } = rock;
    const luck = (salt: number): number => randomAt(seedAt(rock), salt);
    const height = radius * (0.9 + 0.6 * luck(0)) + 1;
    const shapes = radius > GREEN_FROM ? green : bare;
    shapes[Math.floor(SHAPES * luck(1))].add({
      x,
      y: 0,
      z,
      heading: TAU * luck(2),
      scale: [radius, height, radius],
    });
    for (let i = 0; shapes === green && i < 4; i++) {
      const heading = TAU * (luck(3) + i / 4);
      const foot = {
        x: x + 0.2 * radius * Math.sin(heading),
        y: 0.9 * height,
        z: z + 0.2 * radius * Math.cos(heading),
      };
      palms.add({ ...foot, heading, scale: 0.7 + 0.5 * luck(4 + i) });
    }
  }

  return (water) => {
    const rocks = nearby(water.camera);
    for (const rock of rocks.slice(0, SIGHT.surf)) drawSurf(water, rock, palette);
    if (rocks === placed) return;
    placed = rocks;
    for (const model of [...bare, ...green, palms]) model.clear();
    rocks.forEach(place);
  };
}

/** One unit high, and of one unit's radius at the water, which is the circle that bikes bump off. */
function stackFacets(isGreen: boolean, random: Random, palette: Palette): Facet[] {
  const rough = (most: number): number => randomBetween(random, -most, most);
  const lean = rough(0.1);
  // biome-ignore format: each ring's height and radius
  const profile = [[-0.8, 1.05], [0.1, 1], [0.2, 0.9], [0.44, 0.84], [0.5, 0.68], [0.7, 0.6], [0.88, 0.6], [0.98, 0.4], [1, 0.1]];
  const ribs = Array.from({ length: 13 }, () => rough(0.1));
  const rings = profile.map(([up, out]) =>
    ringOf(ribs.length, (cos, sin) => [sin, 0, cos]).map(([sin, , cos], side): Vector => {
      const reach = out * (1 + ribs[side] + rough(0.05));
      return [up * lean + reach * sin, up + 0.4 * ribs[side] * Math.max(0, up) + rough(0.02), reach * cos];
    }),
  );
  const stratum = (band: number): number => {
    if (band === 0) return mix(palette.rock, INK, 0.45);
    return isGreen && (band === 3 || band > 5) ? palette.leaf : mix(palette.rock, CREAM, 0.05 * band);
  };
  return skin(rings, (band) => mix(stratum(band), palette.shade, randomBetween(random, 0, 0.16)));
}

/** It leans along z. */
function palmFacets({ leaf, rock }: Palette): Facet[] {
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
