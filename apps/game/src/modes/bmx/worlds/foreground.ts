import { createRandom } from "hangtime/sim";
import { Container } from "pixi.js";
import { createBatch, redraw } from "../../../render/batch.ts";
import type { Box } from "../../../render/box.ts";
import { smoothStep } from "../../../render/motion.ts";
import { randomAt } from "../../../render/noise.ts";
import type { Palette } from "../palette.ts";
import { FOREGROUND, rollOf, type Sketch } from "./art.ts";
import { type Outlook, wrap } from "./outlook.ts";
import { createPen } from "./pen.ts";

/** Dark things that pass close along the foot of the screen. */
export interface Foreground {
  readonly root: Container;
  draw(outlook: Outlook, subjects: readonly Box[], presence: number): void;
}

const PARALLAX = 1.7;
/** From one to the next, and how near one may come to a subject before it starts to duck (backdrop units). */
const SPACING = 1300;
const BERTH = 240;

export function createForeground(sketches: readonly Sketch[], palette: Palette): Foreground {
  const meshes = sketches.map(
    (sketch, i) =>
      redraw(createBatch(), (batch) => sketch(createPen(batch), palette, rollOf(createRandom(i)))).mesh,
  );
  return {
    root: new Container({ children: meshes }),
    draw({ width, height, scale, panned, reducedMotion }, subjects, presence): void {
      const slid = panned * PARALLAX;
      const first = Math.floor(slid / SPACING) - 1;
      for (const [i, mesh] of meshes.entries()) {
        // Each takes the next of its own slots that has not yet left the screen.
        let slot = first + wrap(i - first, meshes.length);
        const placeOf = (): number => scale * (SPACING * (slot + 0.5 * randomAt(slot, 3)) - slid);
        const reach = FOREGROUND.reach * scale;
        if (placeOf() < -reach) slot += meshes.length;
        const [x, top] = [placeOf(), height - FOREGROUND.height * scale];
        const ducks = subjects.map((box) => {
          const apart = Math.max(box.left - x - reach, x - reach - box.right);
          return (box.bottom - top) * smoothStep(BERTH * scale, 0, apart);
        });
        mesh.visible = !reducedMotion && x < width + reach;
        mesh.position.set(x, height + Math.max((1 - presence) * (height - top), ...ducks));
        mesh.scale.set(randomAt(slot, 4) < 0.5 ? scale : -scale, -scale);
      }
    },
  };
}
