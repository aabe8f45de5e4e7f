import type { RoverRun, WayPoint } from "hangtime/modes";
import { lerp } from "hangtime/vehicles";
import { smoothStep } from "../../render/motion.ts";
import { noise } from "../../render/noise.ts";
import type { Point3 } from "../../render/perspective.ts";
import { strip } from "../../render/shapes.ts";
import { corner, createMarks, redrawMarks } from "../../render/world/marks.ts";
import { createNearby, whenChanged } from "../../render/world/nearby.ts";
import type { World } from "../../render/world/world.ts";
import { WHEEL } from "./buggy.ts";
import type { Land } from "./land.ts";
import { INK } from "./palette.ts";

/** Where each pair runs, in half widths from the middle. */
const LANES = [-0.55, 0, 0.55];
/** Rungs for each of the way's points. */
const RUNGS = 2;
/** m. */
const SIGHT = 190;
/** A rut ends where the ground is this far below the way, and so was flown over (m). */
const FLOWN = 1.5;

/** The tracks of those who came before. They run on ahead, and so draw each bend, fork and lip. */
export function createRuts(world: World, { ground }: RoverRun, land: Land): (camera: Point3) => void {
  const marks = createMarks(world);
  const spans = (ground?.way.lines ?? []).flatMap((line) =>
    line.slice(1).map((to, i) => ({ ...line[i], to })),
  );

  function drawRut(from: (typeof spans)[number], lane: number, wheel: number, camera: Point3): void {
    const alpha =
      0.22 * (1 - smoothStep(0.6 * SIGHT, SIGHT, Math.hypot(from.x - camera.x, from.z - camera.z)));
    strip(marks, RUNGS + 1, (rung) => {
      const at = (field: keyof WayPoint): number => lerp(from[field], from.to[field], rung / RUNGS);
      const wander = 0.4 * (noise(at("along") / 55, 9 * lane) - 0.5);
      const aside = (lane + wander) * Math.min(at("halfWidth"), 20) + wheel;
      const [east, north] = [at("forwardZ"), -at("forwardX")];
      const [x, z] = [at("x") + aside * east, at("z") + aside * north];
      const y = land.heightAt(x, z);
      for (const edge of [-WHEEL.halfWidth, WHEEL.halfWidth])
        corner(marks, x + edge * east, y + 0.03, z + edge * north, INK, y < at("y") - FLOWN ? 0 : alpha);
    });
  }

  return whenChanged(createNearby(spans, SIGHT, 120), (near, camera) =>
    redrawMarks(marks, camera, () => {
      for (const span of near)
        for (const lane of LANES)
          for (const wheel of [-WHEEL.track, WHEEL.track]) drawRut(span, lane, wheel, camera);
    }),
  );
}
