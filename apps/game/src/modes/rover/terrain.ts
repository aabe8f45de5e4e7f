// The ground: the route's own terrain between the rims, and hills for the picture alone beyond them.
import type { RoverRun } from "hangtime/modes";
import { lerp, type RoverTerrain } from "hangtime/vehicles";
import { mix } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import { noise, randomAt } from "../../render/noise.ts";
import type { Point3 } from "../../render/perspective.ts";
import { DUST, HILLS, MARE, type Material, shadeFace } from "./lighting.ts";
import { face, type Model } from "./model.ts";

/** A stretch of ground, from `near` to `far` along z, that is in finest detail about x = `middle`. */
export interface Area {
  middle: number;
  near: number;
  far: number;
}

/** A facet's size on the route (m). */
const FACET = 5;
/** How far to each side of the middle facets stay that small (m). */
export const DETAIL = 90;
/** Where the edges between facets fall, outward from there or from the rim (m). */
const OUTSKIRTS = [1.6, 4, 8, 13, 19, 26, 34, 44, 56, 70, 88, 110, 140, 180, 230, 300];
/** The route's slopes are lit as if this much steeper, so that a driver can read them. */
const RELIEF_SHADING = 2.6;

export function createLand({ site: { terrain, route }, course }: RoverRun): RoverTerrain {
  return {
    heightAt(x: number, z: number): number {
      const out = Math.abs(x) - route.halfWidth;
      if (out <= 0) return terrain.heightAt(x, z);
      const bank = smoothStep(0, 3.5, out) * (0.9 + 2.2 * noise(x / 7, z / 7));
      const ridges = 1 - Math.abs(2 * noise(x / 46, z / 58) - 1);
      // Lower on the left, where they are sunlit and would rise behind the clock.
      const hills =
        (x < 0 ? 0.65 : 1) * smoothStep(6, 75, out) * (15 * ridges * ridges + 4.5 * noise(x / 15, z / 15));
      // The base stands on a plain.
      const plain = smoothStep(50, 130, Math.abs(z - (course.length ?? Infinity) - 20) + 0.4 * out);
      return terrain.heightAt(x, z) + (bank + hills) * lerp(0.1, 1, plain);
    },
  };
}

/** The part of the route that an area shows in detail. */
export function sidesOf({ site: { route } }: RoverRun, { middle }: Area): [left: number, right: number] {
  return [Math.max(-route.halfWidth, middle - DETAIL), Math.min(route.halfWidth, middle + DETAIL)];
}

export function buildLand(model: Model, run: RoverRun, land: RoverTerrain, area: Area): void {
  const { near, far } = area;
  const { halfWidth } = run.site.route;
  const [left, right] = sidesOf(run, area);
  const across = Math.max(1, Math.round((right - left) / FACET));
  const edges = [
    ...OUTSKIRTS.map((out) => left - out).reverse(),
    ...Array.from({ length: across + 1 }, (_, i) => lerp(left, right, i / across)),
    ...OUTSKIRTS.map((out) => right + out),
  ];

  /** A corner of the facets, and the same corner as the light sees it. */
  function cornerAt(column: number, row: number): { real: Point3; lit: Point3 } {
    const room =
      Math.abs(edges[column]) === halfWidth
        ? 0
        : Math.min(FACET, Math.abs(edges[column] - (edges[column - 1] ?? 0)));
    const x = edges[column] + 0.6 * room * (randomAt(column, row) - 0.5);
    const z = (row + 0.7 * (randomAt(column + 99, row) - 0.5)) * FACET;
    const y = land.heightAt(x, z);
    const grain = 0.24 * randomAt(column + 198, row) + 0.5 * noise(x / 14, z / 20);
    return {
      real: { x, y, z },
      lit: { x, y: y + grain + (RELIEF_SHADING - 1) * run.site.terrain.heightAt(x, z), z },
    };
  }

  function facet(...corners: ReturnType<typeof cornerAt>[]): void {
    const [a, b, c] = corners;
    const below = { x: a.lit.x, y: a.lit.y - 1, z: a.lit.z };
    const offRoute = Math.abs(a.real.x + b.real.x + c.real.x) > 3 * halfWidth;
    const shadeOf = (material: Material): number => shadeFace(material, a.lit, b.lit, c.lit, below);
    const lava = smoothStep(0.45, 0.7, noise(a.real.x / 19 + 40, a.real.z / 34));
    face(
      model,
      [a.real, b.real, c.real],
      offRoute ? shadeOf(HILLS) : mix(shadeOf(DUST), shadeOf(MARE), lava),
    );
  }

  let before = edges.map((_, column) => cornerAt(column, near / FACET));
  for (let row = near / FACET + 1; row <= far / FACET; row++) {
    const now = edges.map((_, column) => cornerAt(column, row));
    for (let i = 1; i < edges.length; i++) {
      const [a, b, c, d] =
        randomAt(i, row) < 0.5
          ? [before[i - 1], before[i], now[i], now[i - 1]]
          : [before[i], now[i], now[i - 1], before[i - 1]];
      facet(a, b, c);
      facet(a, c, d);
    }
    before = now;
  }
}
