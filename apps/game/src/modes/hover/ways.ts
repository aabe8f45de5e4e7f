// The racing line and the shortcuts, as a rider is led along them.
import type { HoverRun } from "hangtime/modes";
import { smoothStep } from "../../render/motion.ts";
import { strip } from "../../render/shapes.ts";
import { corner } from "../../render/world/marks.ts";
import { BOOST } from "./palette.ts";
import { heightOf, type Water } from "./water.ts";
import { legsAhead, type Mark } from "./way-ahead.ts";

export const SHORTCUT_COLOURS = { boost: BOOST, nerve: 0xff5fd2 };

const LINE = 0xfff09a;
/** There is a chevron at every so many marks, within this distance (m). */
const CHEVRONS = { every: 4, sight: 120 };

/** Chevrons on the water ahead. A shortcut's are in its own colour, and doubled. */
export function drawWays(water: Water, run: HoverRun, bike: number): void {
  const { camera } = water;
  for (const { marks, end, takes } of legsAhead(run, bike).flatMap(({ main, shortcut }) =>
    shortcut ? [main, shortcut] : [main],
  )) {
    for (let i = takes ? 5 : 2; i < end - 1; i += CHEVRONS.every) {
      const ahead =
        (marks[i].x - camera.x) * Math.sin(camera.heading) +
        (marks[i].z - camera.z) * Math.cos(camera.heading);
      const range = Math.hypot(marks[i].x - camera.x, marks[i].z - camera.z);
      const alpha = smoothStep(13, 22, ahead) * smoothStep(CHEVRONS.sight, 0.7 * CHEVRONS.sight, range);
      if (alpha === 0 || run.circuit.land.kindAt(marks[i].x, marks[i].z) === "ramp") continue;
      drawChevron(water, marks[i], takes ? SHORTCUT_COLOURS[takes] : LINE, 0.9 * alpha);
      if (takes) drawChevron(water, marks[i + 1], SHORTCUT_COLOURS[takes], 0.9 * alpha);
    }
  }
}

function drawChevron(water: Water, { x, z, heading }: Mark, colour: number, alpha: number): void {
  const [east, north] = [Math.sin(heading), Math.cos(heading)];
  strip(water.marks, 3, (i) => {
    const aside = 1.7 * (i - 1);
    for (const along of i === 1 ? [1, 3] : [-2.4, -0.6]) {
      const [atX, atZ] = [x + along * east + aside * north, z + along * north - aside * east];
      corner(water.marks, atX, heightOf(water, atX, atZ) + 0.1, atZ, colour, alpha);
    }
  });
}
