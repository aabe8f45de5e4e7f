import { clamp, type RoverTerrain } from "hangtime/vehicles";
import { mix } from "../../render/colour.ts";
import { randomAt, seedAt } from "../../render/noise.ts";
import type { Point3 } from "../../render/perspective.ts";
import { fill } from "../../render/triangles.ts";
import { DUST, ROCK, SHADOW, SUN, shade } from "./lighting.ts";
import { corner, face, type Model } from "./model.ts";
import { around, band, castShadow, groundHoop, type Hoop, onGround, type Spot, solid } from "./primitives.ts";

/** What a stretch of scenery is built into: paint on the ground, and things that stand on it. */
export interface Layers {
  paint: Model;
  props: Model;
  land: RoverTerrain;
}

/** The tallest that a boulder is drawn, since a hop clears any (m). */
const TALLEST = 3.2;

/** A boulder's hoops: a share of its radius, and of its height. */
const BOULDER = [
  [0.94, -0.1],
  [1.04, 0.34],
  [0.8, 0.78],
  [0.34, 1],
];
const PEBBLE = [
  [1, -0.1],
  [0.5, 0.9],
];

export function buildBoulder({ paint, props, land }: Layers, { x, z }: Spot, radius: number): void {
  const seed = seedAt({ x, z });
  const floor = land.heightAt(x, z);
  const height = Math.min(radius, TALLEST) * (0.95 + 0.45 * randomAt(seed, 0));
  const sides = radius < 0.8 ? 5 : clamp(Math.round(radius) + 5, 7, 40);
  const lean = randomAt(seed, 1) - 0.5;
  const hoops = (radius < 0.8 ? PEBBLE : BOULDER).map(([wide, high], level) =>
    around(sides, (cos, sin, i) => {
      const reach = radius * wide + Math.min(radius, TALLEST) * 0.3 * (randomAt(seed + level, i + 2) - 0.6);
      const rise = height * high * (1 + 0.4 * lean * cos + 0.2 * (randomAt(seed - level, i) - 0.5));
      return onGround(land, x + reach * (cos + 0.3 * lean * sin), z + reach * (sin - 0.3 * lean * cos), rise);
    }),
  );
  castShadow(paint, land, hoops.flat(), floor);
  solid(props, hoops, ROCK);
}

/** Two faces and a shadow. It is too small to be in anyone's way. */
export function buildPebble({ paint, props, land }: Layers, { x, z }: Spot, radius: number): void {
  const [left, front, right] = [
    onGround(land, x - radius, z),
    onGround(land, x, z - radius),
    onGround(land, x + radius, z),
  ];
  const top = onGround(land, x, z, radius);
  face(props, [left, front, top], ROCK[0]);
  face(props, [front, right, top], ROCK[2]);
  face(
    paint,
    [front, onGround(land, x, z + radius), onGround(land, x - 5 * radius, z - radius)],
    SHADOW,
    0.6,
  );
}

/** The crest of its rim is the very circle that stalls a rover. */
export function buildCrater({ paint, land }: Layers, centre: Spot, radius: number): void {
  const seed = seedAt(centre);
  const sides = clamp(Math.round(2 * radius) + 12, 18, 96);
  const rim = Math.min(0.085 * radius, 0.5);
  const ring = (share: number, above: number, rough: number, nearer = 0): Hoop =>
    around(sides, (cos, sin, i) => {
      const jolt = rough * (randomAt(seed + Math.round(9 * share), i) - 0.5);
      const reach = radius * share + rim * jolt;
      return onGround(
        land,
        centre.x + reach * cos,
        centre.z + reach * sin - nearer,
        above * (1 + 0.3 * jolt),
      );
    });
  const [foot, crest] = [ring(1 + (2.2 * rim) / radius, 0, 1.6), ring(1, rim, 0.7)];
  // The floor is drawn toward the camera, where a sunken one would be seen.
  const floor = ring(0.56, 0, 0.8, 0.26 * radius);

  band(paint, foot, ring(1 + (7 * rim) / radius, 0, 7), DUST[2], 0.2, 0);
  face(
    paint,
    groundHoop(land, { x: centre.x - 2.4 * rim, z: centre.z - 0.7 * rim }, radius + rim, sides),
    SHADOW,
    0.7,
  );
  slope(paint, foot, crest, (cos, sin) => shade(DUST, 0.62 * cos, 1, 0.62 * sin - 0.1 * sin * sin));
  slope(paint, floor, crest, (cos, sin) =>
    mix(shade(DUST, -0.9 * cos, 0.75, -0.9 * sin), SHADOW, 0.2 + 0.4 * Math.max(0, cos)),
  );
  const first = paint.vertexCount;
  for (const each of floor)
    corner(paint, each, mix(SHADOW, DUST[1], 0.05 + (0.2 * (centre.x - each.x)) / radius));
  fill(paint, first);
  band(paint, crest, ring(1 + (0.45 * rim) / radius, rim, 0.7), DUST[2], 0.85);
}

/** A dimple too small and faint to be taken for a crater. */
export function buildDimple({ paint, land }: Layers, { x, z }: Spot, radius: number): void {
  const lip = groundHoop(land, { x, z }, radius, 16);
  band(paint, lip, groundHoop(land, { x, z }, 1.7 * radius, 16), DUST[2], 0.2, 0);
  // The wall nearer the sun is in shadow, and the one across from it is lit.
  const first = paint.vertexCount;
  corner(paint, onGround(land, x - 0.2 * radius, z), DUST[0], 0.12);
  for (const each of [...lip, lip[0]]) {
    const sunward = ((each.x - x) * SUN.x + (each.z - z) * SUN.z) / radius;
    corner(paint, each, sunward > -0.3 ? DUST[0] : DUST[2], 0.6 * Math.abs(sunward + 0.3) ** 0.8);
  }
  fill(paint, first);
}

function slope(paint: Model, from: Hoop, to: Hoop, colourAt: (cos: number, sin: number) => number): void {
  around(from.length, (cos, sin, i) => {
    const next = (i + 1) % from.length;
    const corners: Point3[] = [from[i], from[next], to[next], to[i]];
    face(paint, corners, colourAt(cos, sin));
  });
}
