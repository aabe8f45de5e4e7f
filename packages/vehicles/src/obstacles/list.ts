// Obstacles that are given as lists never change. They are no entities, so they cost a snapshot nothing.
import { buildTree } from "./build.ts";
import type { ObstacleKind } from "./components.ts";
import type { Tree } from "./tree.ts";

/** Obstacles by their numbers, ready to search (m). */
export interface ObstacleList {
  readonly kind: readonly ObstacleKind[];
  readonly x: Float64Array;
  /** Where a can hangs. NaN for all else. */
  readonly y: Float64Array;
  readonly z: Float64Array;
  readonly radius: Float64Array;
  /** Over the ground at its centre. It is 0 for a boulder that any hop clears. */
  readonly height: Float64Array;
  readonly tree: Tree;
}

type Rows = readonly (readonly number[])[];

/** What a row holds after its x and z, and how many numbers it must have. */
const SHAPES = {
  can: { fields: ["y"], least: 2, advice: "[x, z] or [x, z, y]" },
  crater: { fields: ["radius"], least: 3, advice: "[x, z, radius], with a radius above 0" },
  boulder: {
    fields: ["radius", "height"],
    least: 3,
    advice: "[x, z, radius] or [x, z, radius, height], with sizes above 0",
  },
  post: {
    fields: ["radius", "height"],
    least: 3,
    advice: "[x, z, radius] or [x, z, radius, height], with sizes above 0",
  },
} as const;

/** Numbers the obstacles in the order given. */
export function listObstacles(
  lists: readonly (readonly [kind: keyof typeof SHAPES, rows: Rows])[],
): ObstacleList {
  const count = lists.reduce((sum, [, rows]) => sum + rows.length, 0);
  const [x, y, z, radius, height] = [0, Number.NaN, 0, 0, 0].map((blank) =>
    new Float64Array(count).fill(blank),
  );
  const kind = new Array<ObstacleKind>(count);
  let at = 0;
  for (const [name, rows] of lists) {
    checkRows(name, rows);
    const columns = [x, z, ...SHAPES[name].fields.map((field) => ({ y, radius, height })[field])];
    kind.fill(name, at, at + rows.length);
    if (name === "post") height.fill(Infinity, at, at + rows.length);
    for (const row of rows) {
      for (let i = 0; i < row.length; i++) columns[i][at] = row[i];
      at++;
    }
  }
  return { kind, x, y, z, radius, height, tree: buildTree(x, z, radius) };
}

function checkRows(kind: keyof typeof SHAPES, rows: Rows): void {
  const { fields, least, advice } = SHAPES[kind];
  const isSound = (value: number, i: number): boolean =>
    Number.isFinite(value) && (i < 2 || kind === "can" || value > 0);
  const index = rows.findIndex(
    (row) => !(row?.length >= least && row.length <= 2 + fields.length && row.every(isSound)),
  );
  if (index < 0) return;
  const row = rows[index];
  throw new RangeError(
    `${kind}s[${index}] is ${Array.isArray(row) ? `[${row.join(", ")}]` : JSON.stringify(row)}. Give ${advice}.`,
  );
}
