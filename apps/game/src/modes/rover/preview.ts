import { findOnWay, moonGround, type RoverCourse, type Way } from "hangtime/modes";
import type { Point } from "../../render/shapes.ts";
import type { Preview } from "../view.ts";
import { beside } from "./spot.ts";

/** The length of route in a thumbnail, in widths of the corridor. All of it would be a smear. */
const WIDTHS = 2.7;
const RIM_POINTS = 12;
/** Smaller bowls would be specks (m). */
const LARGE_BOWL = 14;

export function roverPreview(course: RoverCourse): Preview {
  const way = moonGround(course)?.way;
  return way ? mapOf(course, way) : corridorOf(course);
}

/** A route with a path, from above and from left to right, with the rilles that cross it and the large craters on it. */
function mapOf({ rilles = [], bowls = [], landmark }: RoverCourse, way: Way): Preview {
  const [path] = way.lines;
  const [start, end] = [path[0], path[path.length - 1]];
  const bearing = Math.atan2(end.x - start.x, end.z - start.z);
  const [east, north] = [Math.sin(bearing), Math.cos(bearing)];
  const place = ({ x, z }: { x: number; z: number }): Point => ({
    x: x * east + z * north,
    y: z * east - x * north,
  });
  const isOnWay = ([x, z, radius]: readonly number[]): boolean =>
    radius > LARGE_BOWL && findOnWay(way, x, z).outside < 0;
  const trenches = rilles.map((rille) =>
    rille.length === 0
      ? circle(place(rille), rille.width / 2)
      : [-1, 1].map((side) => place(beside(rille, side * Math.min(rille.length / 2, 70)))),
  );
  return {
    lines: [
      ...way.lines.map((line) => line.filter((_, i) => i % 3 === 0).map(place)),
      ...trenches,
      ...bowls.filter(isOnWay).map(([x, z, radius]) => circle(place({ x, z }), radius)),
    ],
    dots: landmark ? [place(landmark)] : [],
  };
}

function circle({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: RIM_POINTS + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / RIM_POINTS;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** The busiest stretch of a corridor, from above, with each crater and boulder at its true size. */
function corridorOf({ halfWidth = 0, craters = [], boulders = [] }: RoverCourse): Preview {
  const reach = WIDTHS * halfWidth;
  const all = [...craters, ...boulders];
  const within = (middle: number): typeof all => all.filter(([, z, r]) => Math.abs(z - middle) + r < reach);
  const crowding = all.map(([, z]) => within(z).reduce((sum, [, , radius]) => sum + radius, 0));
  const middle = all[crowding.indexOf(Math.max(...crowding))]?.[1] ?? 0;
  const edges = [-1.2, 1.2].map((side) =>
    [-reach, reach].map((z) => ({ x: middle + z, y: side * halfWidth })),
  );
  const rims = within(middle).map(([x, z, radius]) => circle({ x: z, y: -x }, radius));
  return { lines: [...edges, ...rims] };
}
