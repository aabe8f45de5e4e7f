import type { Way } from "hangtime/modes";
import { lerp } from "hangtime/vehicles";
import { noise } from "../../render/noise.ts";
import { strip } from "../../render/shapes.ts";
import { corner, createMarks, redrawMarks } from "../../render/world/marks.ts";
import type { World } from "../../render/world/world.ts";
import { WHEEL } from "./buggy.ts";
import type { Land } from "./land.ts";
import { INK } from "./palette.ts";

/** Where each pair runs, in half widths from the middle. */
const LANES = [-0.55, 0, 0.55];
/** Rungs for each of the way's points. */
const RUNGS = 3;
/** A rut ends where the ground is this far below the way, and so was flown over (m). */
const FLOWN = 1.5;

/** The tracks of those who came before. They run on ahead, and so draw each bend, fork and lip. */
export function buildRuts(world: World, way: Way, land: Land): void {
  const marks = createMarks(world);
  redrawMarks(marks, way.lines[0][0], () => {
    for (const line of way.lines)
      for (const lane of LANES)
        for (const wheel of [-WHEEL.track, WHEEL.track])
          strip(marks, RUNGS * (line.length - 1), (rung) => {
            const [from, to] = [0, 1].map((next) => line[Math.floor(rung / RUNGS) + next]);
            const at = (field: keyof typeof from): number =>
              lerp(from[field], to[field], (rung % RUNGS) / RUNGS);
            const wander = 0.4 * (noise(at("along") / 55, 9 * lane) - 0.5);
            const middle = (lane + wander) * Math.min(at("halfWidth"), 20) + wheel;
            for (const aside of [middle - WHEEL.halfWidth, middle + WHEEL.halfWidth]) {
              const [x, z] = [at("x") + aside * at("forwardZ"), at("z") - aside * at("forwardX")];
              const y = land.heightAt(x, z);
              corner(marks, x, y + 0.03, z, INK, y < at("y") - FLOWN ? 0 : 0.21);
            }
          });
  });
}
