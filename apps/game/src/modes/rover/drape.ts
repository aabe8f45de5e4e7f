import { TAU } from "hangtime/vehicles";
import { strip } from "../../render/shapes.ts";
import { corner, type Marks } from "../../render/world/marks.ts";
import type { Land } from "./land.ts";
import type { Spot } from "./spot.ts";

/** A radius (m), and the alpha there. */
type Hoop = readonly [radius: number, alpha: number];

/** Lays a round mark on the ground, or the part of one between two bearings (rad). */
export function drape(
  marks: Marks,
  land: Land,
  centre: Spot,
  colour: number,
  hoops: readonly Hoop[],
  from = 0,
  to = TAU,
): void {
  const steps = Math.ceil(3.5 * (to - from));
  strip(marks, steps + 1, (i) => {
    const bearing = from + ((to - from) * i) / steps;
    for (const [radius, alpha] of hoops) {
      const [x, z] = [centre.x + radius * Math.sin(bearing), centre.z + radius * Math.cos(bearing)];
      corner(marks, x, land.heightAt(x, z) + 0.05, z, colour, alpha);
    }
  });
}
