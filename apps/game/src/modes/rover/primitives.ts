// The few shapes that everything on the Moon is made of.
import { type RoverTerrain, TAU } from "hangtime/vehicles";
import type { Point3 } from "../../render/perspective.ts";
import { fill } from "../../render/triangles.ts";
import { type Material, SHADOW, SUN, shadeFace } from "./lighting.ts";
import { corner, face, type Model } from "./model.ts";

/** A place on the ground. */
export interface Spot {
  x: number;
  z: number;
}

/** Corners in order round a shape. */
export type Hoop = readonly Point3[];

export function onGround(ground: RoverTerrain, x: number, z: number, above = 0): Point3 {
  return { x, y: ground.heightAt(x, z) + above, z };
}

/** What `each` makes of every direction round a circle. */
export function around<Item>(sides: number, each: (cos: number, sin: number, i: number) => Item): Item[] {
  const items = [];
  for (let i = 0; i < sides; i++)
    items.push(each(Math.cos((TAU * i) / sides), Math.sin((TAU * i) / sides), i));
  return items;
}

/** A level circle, `above` a point. */
export function hoop({ x, y, z }: Point3, radius: number, above: number, sides: number): Hoop {
  return around(sides, (cos, sin) => ({ x: x + radius * cos, y: y + above, z: z + radius * sin }));
}

/** A circle that follows the ground. */
export function groundHoop(ground: RoverTerrain, { x, z }: Spot, radius: number, sides = 24): Hoop {
  return around(sides, (cos, sin) => onGround(ground, x + radius * cos, z + radius * sin));
}

/** A sunlit convex body through hoops of equal length, closed at both ends. */
export function solid(model: Model, hoops: readonly Hoop[], material: Material): void {
  const ends = [hoops[0], hoops[hoops.length - 1]];
  const inside = insideOf(ends);
  for (let level = 1; level < hoops.length; level++) {
    const [low, high] = [hoops[level - 1], hoops[level]];
    for (let i = 0, j = low.length - 1; i < low.length; j = i++) {
      const colour = shadeFace(material, low[j], low[i], high[i], inside);
      const first = corner(model, low[j], colour);
      corner(model, low[i], colour);
      corner(model, high[i], colour);
      corner(model, high[j], colour);
      fill(model, first);
    }
  }
  for (const end of ends) face(model, end, shadeFace(material, end[0], end[1], end[2], inside));
}

/** An upright body of revolution. `profile` is a radius and a height for each hoop. Returns its corners. */
export function lathe(
  model: Model,
  foot: Point3,
  profile: readonly (readonly [radius: number, height: number])[],
  material: Material,
  sides = 8,
): Point3[] {
  const hoops = profile.map(([radius, height]) => hoop(foot, radius, height, sides));
  solid(model, hoops, material);
  return hoops.flat();
}

/** The strip between two hoops, in one colour. Its alpha may differ at the outer one. */
export function band(
  model: Model,
  inner: Hoop,
  outer: Hoop,
  colour: number,
  alpha = 1,
  outerAlpha = alpha,
): void {
  for (let i = 0, j = inner.length - 1; i < inner.length; j = i++) {
    const first = corner(model, inner[j], colour, alpha);
    corner(model, inner[i], colour, alpha);
    corner(model, outer[i], colour, outerAlpha);
    corner(model, outer[j], colour, outerAlpha);
    fill(model, first);
  }
}

/** A disc that faces the camera. Its alpha runs from `alpha` at the centre to `edgeAlpha` at the rim. */
export function billboard(
  model: Model,
  at: Point3,
  radius: number,
  colour: number,
  alpha: number,
  edgeAlpha = alpha,
): void {
  const sides = radius < 0.15 ? 5 : 12;
  const first = corner(model, at, colour, alpha);
  for (let i = 0; i <= sides; i++) {
    const across = radius * Math.cos((TAU * i) / sides);
    const up = radius * Math.sin((TAU * i) / sides);
    corner(model, { x: at.x + across, y: at.y + 0.94 * up, z: at.z + 0.34 * up }, colour, edgeAlpha);
  }
  fill(model, first);
}

/** The long shadow of a convex body with these corners, which stands on ground at the height `floor`. */
export function castShadow(
  model: Model,
  ground: RoverTerrain,
  corners: Hoop,
  floor: number,
  colour = SHADOW,
  alpha = 0.78,
): void {
  const spots = corners.map(({ x, y, z }) => {
    const reach = Math.max(0, y - floor) / SUN.y;
    return { x: x - reach * SUN.x, z: z - reach * SUN.z };
  });
  spots.sort((a, b) => a.x - b.x || a.z - b.z);
  const outline = [...halfOutline(spots), ...halfOutline(spots.reverse())];
  face(
    model,
    outline.map(({ x, z }) => onGround(ground, x, z)),
    colour,
    alpha,
  );
}

/** One side of the convex outline of sorted spots, less its last. */
function halfOutline(spots: readonly Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const c of spots) {
    while (kept.length > 1) {
      const [a, b] = [kept[kept.length - 2], kept[kept.length - 1]];
      if ((b.x - a.x) * (c.z - a.z) > (b.z - a.z) * (c.x - a.x)) break;
      kept.pop();
    }
    kept.push(c);
  }
  return kept.slice(0, -1);
}

/** A point inside a convex body: the middle of two chords, one across each end. */
function insideOf([low, high]: readonly Hoop[]): Point3 {
  const [a, b, c, d] = [low[0], low[low.length >> 1], high[0], high[high.length >> 1]];
  return { x: (a.x + b.x + c.x + d.x) / 4, y: (a.y + b.y + c.y + d.y) / 4, z: (a.z + b.z + c.z + d.z) / 4 };
}
