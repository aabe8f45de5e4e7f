import type { Point3 } from "../../render/perspective.ts";
import { localToWorld } from "../../render/transform.ts";
import { quad } from "../../render/triangles.ts";
import type { Lighting } from "../../render/world/lighting.ts";
import { corner, type Marks } from "../../render/world/marks.ts";
import { WHEEL } from "./buggy.ts";
import { drape } from "./drape.ts";
import type { Land } from "./land.ts";
import { INK } from "./palette.ts";
import type { Pose } from "./pose.ts";
import { beside } from "./spot.ts";

/** m. */
const TREAD_LENGTH = 0.7;
const MOST_TREADS = 90;

/** The ruts that one rover leaves. They matter nothing to the run, so a cut drops them. */
export function createTracks(marks: Marks): (pose: Pose, isRolling: boolean, seconds: number) => void {
  /** The four edges of the two ruts at each place, or nothing where the rover flew. */
  const treads: (Point3[] | undefined)[] = [];
  return ({ chassis }, isRolling, seconds) => {
    if (seconds === Infinity) treads.length = 0;
    const place = localToWorld(chassis);
    const edges = [-1, 1].flatMap((side) =>
      [-1, 1].map((edge) => place(side * WHEEL.track + edge * WHEEL.halfWidth, 0, -WHEEL.base)),
    );
    const [last, now] = [treads.at(-1), isRolling ? edges : undefined];
    if (last && now ? Math.hypot(last[0].x - now[0].x, last[0].z - now[0].z) > TREAD_LENGTH : last !== now)
      treads.push(now);
    if (treads.length > MOST_TREADS) treads.shift();
    for (const [i, from] of treads.entries()) {
      const to = i + 1 < treads.length ? treads[i + 1] : now;
      if (!from || !to) continue;
      const alpha = 0.4 * Math.min(1, (i + MOST_TREADS - treads.length) / 20);
      const at = ({ x, y, z }: Point3, share: number): number => corner(marks, x, y, z, INK, share * alpha);
      for (const edge of [0, 2])
        quad(marks, at(from[edge], 1), at(from[edge + 1], 1), at(to[edge + 1], 0.6), at(to[edge], 0.6));
    }
  };
}

/** For a picture that has no shadows of small things: a smudge, which lies away from the sun as a true one would. */
export function drawShadow(
  marks: Marks,
  land: Land,
  { bearing, height }: Lighting["sun"],
  { chassis }: Pose,
): void {
  const above = Math.max(0, chassis.y - land.heightAt(chassis.x, chassis.z));
  for (const level of [0.1, 0.7]) {
    const centre = beside({ ...chassis, heading: bearing }, 0, -(above + level) / Math.tan(height));
    drape(marks, land, centre, INK, [
      [0, 0.6],
      [1.4, 0.55],
      [2.1, 0],
    ]);
  }
}
