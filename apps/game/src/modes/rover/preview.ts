import type { RoverSetup } from "hangtime/modes";
import type { Preview } from "../view.ts";

/** The length of route in a thumbnail, in widths of the corridor. All of it would be a smear. */
const WIDTHS = 2.7;
const RIM_POINTS = 12;

/** The busiest stretch of a route, from above, with each crater and boulder at its true size. */
export function roverPreview({ halfWidth = 0, craters = [], boulders = [] }: RoverSetup["course"]): Preview {
  const reach = WIDTHS * halfWidth;
  const all = [...craters, ...boulders];
  const within = (middle: number): typeof all => all.filter(([, z, r]) => Math.abs(z - middle) + r < reach);
  const crowding = all.map(([, z]) => within(z).reduce((sum, [, , radius]) => sum + radius, 0));
  const middle = all[crowding.indexOf(Math.max(...crowding))]?.[1] ?? 0;
  const edges = [-1.2, 1.2].map((side) =>
    [-reach, reach].map((z) => ({ x: middle + z, y: side * halfWidth })),
  );
  const rims = within(middle).map(([x, z, radius]) =>
    Array.from({ length: RIM_POINTS + 1 }, (_, i) => {
      const angle = (2 * Math.PI * i) / RIM_POINTS;
      return { x: z + radius * Math.cos(angle), y: radius * Math.sin(angle) - x };
    }),
  );
  return { lines: [...edges, ...rims] };
}
