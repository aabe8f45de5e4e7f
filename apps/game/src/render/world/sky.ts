import { TAU } from "hangtime/vehicles";
import { type Batch, createBatch, redraw, vertex } from "../batch.ts";
import { strip } from "../shapes.ts";
import { BEHIND, BLENDED } from "./part.ts";
import type { World } from "./world.ts";

const SIDES = 32;
/** Just past straight up. At the pole itself, a level camera would give the dome no depth, and it would cover the ground. */
const POLE = TAU / 4 + 0.001;

const VERTEX = `
  in vec2 aPosition;
  in vec4 aColor;
  out vec4 vColour;
  void main() {
    vec2 level = cos(aPosition.y) * vec2(sin(aPosition.x), cos(aPosition.x));
    gl_Position = uProject * vec4(level.x, -sin(aPosition.y), level.y, 0.0);
    gl_Position.z = 0.999999 * gl_Position.w;
    vColour = vec4(aColor.bgr, 1.0) * aColor.a;
  }`;

// Half a level of noise keeps a long gradient from banding.
const FRAGMENT = `
  in vec4 vColour;
  void main() {
    colour = vColour;
    #ifdef FINE
    colour.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) * vColour.a / 255.0;
    #endif
  }`;

/**
 * All that is infinitely far off. `wash` has colours at heights over the horizon (rad), from the lowest up.
 * `draw` adds flat shapes over it, once: x is their bearing, and y is their height, negated as on a screen (rad).
 */
export function createSky(
  world: World,
  wash: readonly (readonly [height: number, colour: number])[],
  draw: (batch: Batch) => void,
): void {
  const rings = [[-POLE, wash[0][1]], ...wash, [POLE, wash[wash.length - 1][1]]];
  const dome = redraw(createBatch(), (batch) =>
    strip(batch, SIDES + 1, (side) => {
      for (const [height, colour] of rings) vertex(batch, (TAU * side) / SIDES, -height, colour);
    }),
  );
  const shapes = redraw(createBatch(), draw);
  world.add({
    layer: "sky",
    vertex: VERTEX,
    fragment: FRAGMENT,
    draw({ paint }): void {
      paint(dome.mesh.geometry, BEHIND);
      if (shapes.indexCount > 0) paint(shapes.mesh.geometry, BLENDED);
    },
    destroy(): void {
      dome.mesh.destroy();
      shapes.mesh.destroy();
    },
  });
}
