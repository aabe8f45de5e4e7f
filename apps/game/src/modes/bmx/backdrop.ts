import { createRandom, nextRandom, randomBetween } from "hangtime/sim";
import { lerp, TAU } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { type Batch, createBatch, redraw, vertex } from "../../render/batch.ts";
import { mix } from "../../render/colour.ts";
import { strip } from "../../render/shapes.ts";
import type { Frame } from "../view.ts";
import type { Camera } from "./camera.ts";
import type { Palette } from "./palette.ts";
import { drawSky } from "./sky.ts";
import { drawPine } from "./trees.ts";

/** All behind the track: the sky and four ridges, drawn once and slid past. */
export interface Backdrop {
  readonly root: Container;
  draw(screen: Pick<Frame, "width" | "height">, camera: Pick<Camera, "x" | "altitude" | "lift">): void;
}

interface Ridge {
  /** Its mean height, as a share of the screen from the top. */
  level: number;
  /** In ridge units, of which the screen is about 720 high. */
  relief: number;
  /** 1 for peaks, 0 for rolling hills. */
  jagged: number;
  treeHeight: number;
  parallax: number;
}

const RIDGES: readonly Ridge[] = [
  { level: 0.47, relief: 88, jagged: 1, treeHeight: 0, parallax: 0.02 },
  { level: 0.52, relief: 66, jagged: 0.8, treeHeight: 0, parallax: 0.055 },
  { level: 0.575, relief: 46, jagged: 0.2, treeHeight: 19, parallax: 0.13 },
  { level: 0.65, relief: 40, jagged: 0, treeHeight: 38, parallax: 0.28 },
];

/** Each ridge repeats after this many ridge units, and is drawn twice over so that it can wrap. */
const PERIOD = 3200;
const STEP = 16;

export function createBackdrop(palette: Palette): Backdrop {
  const sky = createBatch();
  const ridges = RIDGES.map((_, i) => redraw(createBatch(), (batch) => drawRidge(batch, palette, i)).mesh);
  const root = new Container({ children: [sky.mesh, ...ridges] });
  let skySize = "";
  return {
    root,
    draw({ width, height }, camera): void {
      if (skySize !== `${width} ${height}`) redraw(sky, (batch) => drawSky(batch, palette, width, height));
      skySize = `${width} ${height}`;
      sky.mesh.y = -height * camera.lift;
      const scale = Math.max(Math.min(height / 720, width / 560), width / PERIOD);
      for (const [i, { level, parallax }] of RIDGES.entries()) {
        const slid = camera.x * parallax;
        const sunk = 0.3 * parallax * Math.tanh(camera.altitude / 500);
        ridges[i].scale.set(scale);
        ridges[i].position.set(
          -scale * (slid - PERIOD * Math.floor(slid / PERIOD)),
          height * (level + sunk - camera.lift),
        );
      }
    },
  };
}

function drawRidge(batch: Batch, palette: Palette, index: number): void {
  const { relief, jagged, treeHeight } = RIDGES[index];
  const random = createRandom(palette.seed + index);
  const waves = [2, 5, 9, 17, 37].map((count) => ({
    count,
    phase: TAU * nextRandom(random),
    size: (2 / count) ** lerp(1.1, 0.72, jagged),
  }));
  const heightAt = (x: number): number => {
    let sum = 0;
    for (const { count, phase, size } of waves) {
      const angle = (TAU * count * x) / PERIOD + phase;
      sum += size * lerp(Math.sin(angle), (2 / Math.PI) * Math.asin(Math.sin(angle)), jagged);
    }
    return -0.75 * relief * sum;
  };

  const colour = palette.ridges[index];
  const isNearest = index === RIDGES.length - 1;
  const misty = mix(colour, palette.haze, isNearest ? 0.14 : 0.5);
  const mistLevel = relief + 70;
  const shadeAt = (y: number): number => mix(colour, misty, (y + relief) / (mistLevel + relief));

  // Trees come in stands, and the hill is drawn over their feet.
  for (let x = 0; treeHeight > 0 && x < PERIOD; x += treeHeight * randomBetween(random, 0.2, 0.7)) {
    const stand = Math.sin((TAU * 7 * x) / PERIOD + index) + Math.sin((TAU * 11 * x) / PERIOD);
    if (stand < 0.3) continue;
    const height = treeHeight * randomBetween(random, 0.55, 0.9) * (0.7 + 0.3 * stand);
    for (const lap of [0, PERIOD])
      drawPine(batch, { x: x + lap, y: heightAt(x) + 0.2 * height }, -height, shadeAt(heightAt(x)), 4);
  }
  strip(batch, (2 * PERIOD) / STEP + 1, (i) => {
    const top = heightAt(i * STEP);
    vertex(batch, i * STEP, top, shadeAt(top));
    vertex(batch, i * STEP, mistLevel, misty);
    vertex(batch, i * STEP, isNearest ? 1100 : mistLevel + 130, isNearest ? palette.trackside : misty);
  });

  // Each peak has a sunlit face, from its summit down a crooked spur and into the mist.
  const lit = mix(colour, palette.sun.glow, 0.36);
  for (let x = 0; treeHeight === 0 && x < 2 * PERIOD; x += STEP) {
    const summit = heightAt(x);
    if (summit >= heightAt(x - STEP) || summit > heightAt(x + STEP)) continue;
    let steps = 1;
    while (heightAt(x + (steps + 1) * STEP) > heightAt(x + steps * STEP)) steps++;
    if (steps < 3) continue;
    const drop = 1.7 * (heightAt(x + steps * STEP) - summit) + 12 * steps;
    strip(batch, steps + 1, (i) => {
      const down = (drop * i) / steps;
      const crook = i === 0 ? 0 : 11 * Math.sin(2.1 * i + summit);
      vertex(batch, x + 0.12 * down + crook, summit + down, lit, 1 - i / steps);
      vertex(batch, x + i * STEP, heightAt(x + i * STEP), lit, 1 - i / steps);
    });
  }
}
