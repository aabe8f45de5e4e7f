// Checking the fields of a route with a path.
import * as v from "valibot";
import { between, type Fault, fields, listOf, noFault, numbers } from "../../formats/schemas.ts";
import { MOON_LANDMARKS, MOON_LIGHTS, MOON_SOILS, type MoonLayout, type PathPoint } from "./layout.ts";
import { gap } from "./line.ts";
import { createWay, findOnWay, type Way } from "./way.ts";

/** Every node of the ground's grid reads the way and the massifs, and every cell reads the other landforms. */
const MOST = { metres: 10_000, points: 2000, forks: 16, landforms: 1000, massifs: 100 };
/** m. */
const LEAST_STEP = 1;

type Route = MoonLayout & {
  tune?: string;
  length?: number;
  checkpoints?: readonly number[];
  halfWidth?: number;
  relief?: object;
};
type Range = readonly [name: string, min: number, max: number];
const FAR = MOST.metres;
const place = between(-FAR, FAR);
const heading = between(-7, 7);

/** A short list of numbers, of which the first `least` must be given. */
function row(least: number, ...ranges: Range[]): v.GenericSchema<unknown, number[]> {
  const all: Range[] = [["x", -FAR, FAR], ["z", -FAR, FAR], ...ranges];
  const shape = (count: number): string =>
    `[${all
      .slice(0, count)
      .map(([name]) => name)
      .join(", ")}]`;
  return v.pipe(
    numbers(least < all.length ? `${shape(least)} or ${shape(all.length)}` : shape(least), least, all.length),
    noFault((values) => {
      const at = values.findIndex((value, i) => value < all[i][1] || value > all[i][2]);
      return at < 0
        ? undefined
        : { at: [at], cause: `${all[at][0]} is ${values[at]}, outside ${all[at][1]} to ${all[at][2]}` };
    }),
  );
}

const line = v.pipe(
  listOf(
    row(4, ["y", -2000, 2000], ["halfWidth", 4, 200], ["left", -200, 200], ["right", -200, 200]),
    MOST.points,
  ),
  noFault((points) => findLineFault(points)),
);
const across = { x: place, z: place, heading, length: between(0, FAR) };
const slope = between(1, 500);

export const moonFields = {
  path: v.optional(line),
  forks: v.optional(listOf(line, MOST.forks)),
  bowls: v.optional(listOf(row(5, ["radius", 1, 1000], ["depth", 0, 500], ["rim", 0, 100]), MOST.landforms)),
  ridges: v.optional(
    listOf(
      fields({ ...across, height: between(0, 200), before: slope, after: slope, sharp: between(0, 1) }),
      MOST.landforms,
    ),
  ),
  rilles: v.optional(
    listOf(
      fields({
        ...across,
        width: between(2, 1000),
        depth: between(5, 500),
        rim: between(0, 100),
        meander: between(0, 200),
      }),
      MOST.landforms,
    ),
  ),
  massifs: v.optional(listOf(row(4, ["radius", 20, 5000], ["height", 0, 2000]), MOST.massifs)),
  light: v.optional(v.picklist(MOON_LIGHTS)),
  soil: v.optional(v.picklist(MOON_SOILS)),
  landmark: v.optional(
    fields({ kind: v.picklist(MOON_LANDMARKS), x: place, z: place, heading, size: between(1, 1000) }),
  ),
};

function findLineFault(points: readonly PathPoint[]): Fault | undefined {
  if (points.length < 2) return { at: [], cause: "give two points or more" };
  const index = points.findIndex((point, i) => i > 0 && gap(points[i - 1], point) < LEAST_STEP);
  return index < 0
    ? undefined
    : { at: [index], cause: `it is less than ${LEAST_STEP} m from the point before it` };
}

export function findMoonFault(course: Route): Fault | undefined {
  const { path, forks = [] } = course;
  if (!path) {
    const stray = (["forks", "bowls", "ridges", "rilles", "massifs"] as const).find((field) => course[field]);
    return stray && { at: [stray], cause: "it needs a path" };
  }
  if (course.tune !== "air") return { at: ["tune"], cause: 'a route with a path needs the tune "air"' };
  const clash = (["halfWidth", "relief"] as const).find((field) => course[field] !== undefined);
  if (clash) return { at: [clash], cause: "a route with a path takes its width and its ground from that" };
  let metres = 0;
  for (const points of [path, ...forks])
    for (let i = 1; i < points.length; i++) metres += gap(points[i - 1], points[i]);
  if (metres > MOST.metres)
    return {
      at: ["path"],
      cause: `${Math.round(metres)} m with its forks is past the limit of ${MOST.metres}`,
    };
  return findWayFault(course, createWay(path, forks));
}

function findWayFault(
  { length, checkpoints = [] }: Route,
  { lines: [path, ...forks] }: Way,
): Fault | undefined {
  const end = path[path.length - 1].along;
  const gates = [
    ...checkpoints.map((along, i) => ({ along, at: ["checkpoints", i] })),
    ...(length === undefined ? [] : [{ along: length, at: ["length"] }]),
  ];
  const late = gates.find(({ along }) => along > end);
  if (late) return { at: late.at, cause: `${late.along} is past the end of the path, at ${Math.floor(end)}` };
  for (const [i, fork] of forks.entries()) {
    const [first, last] = [fork[0], fork[fork.length - 1]];
    if ([first, last].some(({ x, z }) => findOnWay({ lines: [path] }, x, z).outside > 0))
      return { at: ["forks", i], cause: "it must begin and end on the path" };
    if (last.along <= first.along)
      return { at: ["forks", i], cause: "it must join the path further on than it left" };
    const skipped = gates.find(({ along }) => along > first.along && along < last.along);
    if (skipped) return { at: skipped.at, cause: `forks[${i}] goes round it` };
  }
  return undefined;
}
