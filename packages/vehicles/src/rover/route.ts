import { checkNames } from "../checks.ts";
import { createLeg } from "./leg.ts";
import { type Circles, type CircleTree, createCircleTree, gather } from "./tree.ts";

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
export interface Route extends Circles {
  readonly kind: readonly RouteObjectKind[];
  /** Where a can hangs, or NaN for one that is taken from any height. */
  readonly y: Float64Array;
  /** How far a boulder rises from the ground at its centre, or 0 if any hop clears it. */
  readonly height: Float64Array;
  readonly halfWidth: number;
  readonly minZ: number;
  readonly maxZ: number;
  readonly tree: CircleTree;
}

export function createRoute(layout: RouteLayout): Route {
  checkNames(layout, ["cans", "craters", "boulders", "halfWidth", "minZ", "maxZ"], "part of a route");
  const { cans = [], craters = [], boulders = [] } = layout;
  const { halfWidth = Infinity, minZ = -Infinity, maxZ = Infinity } = layout;
  if (!(halfWidth > 0)) throw new RangeError(`halfWidth is ${halfWidth}. Give a width above 0.`);
  if (!(minZ <= maxZ)) throw new RangeError(`minZ is ${minZ}. Give a value up to maxZ, which is ${maxZ}.`);
  requireShape("cans", cans, [2, 3], 3, "[x, z] or [x, z, y]");
  requireShape("craters", craters, [3], 2, "[x, z, radius], with a radius above 0");
  requireShape(
    "boulders",
    boulders,
    [3, 4],
    2,
    "[x, z, radius] or [x, z, radius, height], with sizes above 0",
  );
  const objects = cans.concat(craters, boulders);
  const [x, z, radius, height] = [0, 1, 2, 3].map(
    (field) => new Float64Array(objects.map((each) => each[field] ?? 0)),
  );
  radius.fill(0, 0, cans.length);
  const y = Float64Array.from(objects, (each, i) => (i < cans.length ? (each[2] ?? Number.NaN) : Number.NaN));
  const kind = new Array<RouteObjectKind>(objects.length)
    .fill("can")
    .fill("crater", cans.length)
    .fill("boulder", cans.length + craters.length);
  const tree = createCircleTree({ x, z, radius });
  return { x, y, z, radius, height, kind, halfWidth, minZ, maxZ, tree };
}

/** The numbers of the objects that reach into the square about (x, z), and perhaps a few more. */
export function routeObjectsNear({ tree }: Route, x: number, z: number, reach: number): Int32Array {
  return tree.found.slice(0, gather(tree, Object.assign(createLeg(), { x, z, reach })));
}

function requireShape(
  name: string,
  list: readonly (readonly number[])[],
  lengths: number[],
  firstSize: number,
  shape: string,
): void {
  const index = list.findIndex(
    (each) =>
      !lengths.includes(each.length) ||
      !each.every((value, i) => Number.isFinite(value) && (i < firstSize || value > 0)),
  );
  if (index >= 0) throw new RangeError(`${name}[${index}] is ${describe(list[index])}. Give ${shape}.`);
}

function describe(item: unknown): string {
  return Array.isArray(item) ? `[${item.join(", ")}]` : JSON.stringify(item);
}
