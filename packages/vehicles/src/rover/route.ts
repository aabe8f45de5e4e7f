import { checkNames } from "../checks.ts";
import { createLeg } from "../obstacles/leg.ts";
import { listObstacles, type ObstacleList } from "../obstacles/list.ts";
import { gather } from "../obstacles/tree.ts";

/** What a rover can meet, in metres. */
export interface RouteLayout {
  /** `[x, z]` each, or `[x, z, y]` for one that hangs at that y. A can's id is its index. */
  cans?: readonly (readonly number[])[];
  /** `[x, z, radius]` each. */
  craters?: readonly (readonly number[])[];
  /** `[x, z, radius]` each, which any hop clears, or `[x, z, radius, height]`. */
  boulders?: readonly (readonly number[])[];
  /** The rim holds the hull within this of x = 0. */
  halfWidth?: number;
  /** The ends, which hold the rover's centre. */
  minZ?: number;
  maxZ?: number;
}

export type RouteObjectKind = "can" | "crater" | "boulder";

/** A layout made ready to search, in metres. Its objects are numbered: cans first, then craters, then boulders. */
export interface Route extends ObstacleList {
  readonly kind: readonly RouteObjectKind[];
  readonly halfWidth: number;
  readonly minZ: number;
  readonly maxZ: number;
}

export function createRoute(layout: RouteLayout): Route {
  checkNames(layout, ["cans", "craters", "boulders", "halfWidth", "minZ", "maxZ"], "part of a route");
  const { cans = [], craters = [], boulders = [] } = layout;
  const { halfWidth = Infinity, minZ = -Infinity, maxZ = Infinity } = layout;
  if (!(halfWidth > 0)) throw new RangeError(`halfWidth is ${halfWidth}. Give a width above 0.`);
  if (!(minZ <= maxZ)) throw new RangeError(`minZ is ${minZ}. Give a value up to maxZ, which is ${maxZ}.`);
  const list = listObstacles([
    ["can", cans],
    ["crater", craters],
    ["boulder", boulders],
  ]);
  // A spread would give each route a shape of its own, which makes a tick a third dearer.
  return Object.assign(list, { halfWidth, minZ, maxZ }) as Route;
}

/** The numbers of the objects that reach into the square about (x, z), and perhaps a few more. */
export function routeObjectsNear({ tree }: Route, x: number, z: number, reach: number): Int32Array {
  return tree.found.slice(0, gather(tree, Object.assign(createLeg(), { x, z, reach })));
}
