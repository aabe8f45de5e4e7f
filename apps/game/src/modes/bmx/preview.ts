import { type BmxCourse, bmx, type World, worldAt } from "hangtime/modes";
import type { SetPieceLayout } from "hangtime/vehicles";
import type { Point } from "../../render/shapes.ts";
import type { Preview } from "../view.ts";
import { paletteOf } from "./worlds/palettes.ts";

/** The length of course in a thumbnail (units). In all of it, a gap would be a hairline. */
const REACH = 4600;
const SAMPLES = 92;
/** How much each piece helps to tell a stretch from any other. */
const INTEREST = { loops: 12, decks: 4, gaps: 3, walls: 2, rings: 1 };
/** Further apart than a world of an endless course is long (units). */
const WORLD_STEP = 25_000;

/** The busiest stretch of a course, from the side, in the colours of the worlds that it passes through. */
export function bmxPreview(course: BmxCourse): Preview {
  const { ground } = bmx.create({ course });
  const layout = ground.setPieces?.layout ?? {};
  const { gaps = [], decks = [], walls = [], loops = [], rings = [] } = layout;
  const [start, end] = [ground.points[0][0], course.finish ?? ground.points[ground.points.length - 1][0]];
  const isPlain = Object.keys(layout).length === 0;
  const middle = busiestPlace(layout, course.landmark?.x ?? start);
  const from = isPlain ? start : Math.max(start, Math.min(middle - REACH / 2, end - REACH));
  const to = isPlain ? end : from + REACH;
  const within = ([x]: readonly number[]): boolean => x > from && x < to;
  const on = (x: number, above = 0): Point => ({ x, y: ground.heightAt(x) + above });

  const edges = [from, ...gaps.flat().filter((x) => within([x])), to];
  const shores = edges.slice(1).map((right, i) => [edges[i], right]);
  const land = shores
    .filter(([left, right]) => !gaps.some(([a, b]) => a < (left + right) / 2 && (left + right) / 2 < b))
    .map(([left, right]) => {
      const count = Math.ceil((SAMPLES * (right - left)) / (to - from));
      return Array.from({ length: count + 1 }, (_, i) => on(left + ((right - left) * i) / count));
    });
  const built = [
    ...decks.map(({ points }) => points.filter(within).map(([x, y]) => ({ x, y }))),
    ...walls.filter(within).map(([x, height]) => [on(x), on(x, height)]),
  ];
  const worlds = new Set<World | undefined>([0, 1, 2].map((i) => worldAt(course, i * WORLD_STEP)));
  const palettes = [...worlds].map((world) => paletteOf(world, course.light));
  const [{ sky, earth, edge }] = palettes;
  return {
    land,
    lines: built.filter((line) => line.length > 1),
    hoops: loops.filter(within).map(([x]) => on(x)),
    dots: rings.filter(within).map(([x, y]) => ({ x, y })),
    stretch: true,
    colours: {
      skies: palettes.length > 1 ? palettes.map((palette) => palette.sky[2]) : [sky[1], sky[3], sky[5]],
      isAcross: palettes.length > 1,
      earth: earth[2],
      edge,
    },
  };
}

/** Of equals, the nearest to `favoured`. */
function busiestPlace(layout: SetPieceLayout, favoured: number): number {
  const middles = layout.decks?.map(({ points }) => [(points[0][0] + points[points.length - 1][0]) / 2]);
  const lists = { ...layout, decks: middles };
  const pieces = Object.entries(INTEREST).flatMap(([field, interest]) =>
    (lists[field as keyof typeof INTEREST] ?? []).map(([x]) => ({ x, interest })),
  );
  const places = pieces.flatMap(({ x }) => [x - REACH / 4, x, x + REACH / 4]);
  const worth = places.map(
    (place) =>
      pieces.reduce((sum, { x, interest }) => sum + (Math.abs(x - place) < 0.4 * REACH ? interest : 0), 0) -
      Math.abs(place - favoured) / (100 * REACH),
  );
  return places[worth.indexOf(Math.max(...worth))] ?? favoured;
}
