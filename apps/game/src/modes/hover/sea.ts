import type { HoverRun } from "hangtime/modes";
import { Geometry } from "pixi.js";
import { rgb } from "../../render/colour.ts";
import { smoothStep } from "../../render/motion.ts";
import { uniform } from "../../render/world/lighting.ts";
import { OPAQUE } from "../../render/world/part.ts";
import type { World } from "../../render/world/world.ts";
import type { Frame } from "../view.ts";
import type { Palette } from "./palette.ts";
import { seaShaders } from "./sea-shaders.ts";
import { breakOf, createSeaTerms } from "./sea-terms.ts";
import { createShoreMap } from "./shore-map.ts";

/** For the plain and the fine picture: the columns of the grid, and how much further each row is than the last. */
const GRIDS = [
  { columns: 30, growth: 0.07 },
  { columns: 64, growth: 0.035 },
];
/** The waves end at the first distance, and flat water runs on to the second (m). */
const [WAVES_END, HORIZON] = [800, 30_000];
/** The ripples repeat over this distance (m) and this time (s), so both can be kept small. */
const RIPPLE_SPAN = 240;
const RIPPLE_SECONDS = 100;

/** The waves that the physics reads, summed again on the GPU. What it returns is called with each frame. */
export function createSeaPicture(
  world: World,
  { course, circuit }: HoverRun,
  palette: Palette,
): (frame: Frame) => void {
  const { waves = [], swells = [] } = course;
  const terms = createSeaTerms(course);
  const slots = terms.waves.length / 4;
  const shore = circuit.land.pieces.length > 0 ? createShoreMap(circuit.land.pieces) : undefined;
  // The height of a typical crest. Only the tallest break into foam, and flat water never does.
  const swell = 1 / Math.max(Math.hypot(...waves.map(({ amplitude }) => amplitude)), 0.5);
  const [fan, eye, ripple, onMap] = [4, 4, 3, 3].map((length) => new Float32Array(length));
  const breaks = new Float32Array(4 * slots);
  for (const [i, each] of swells.entries()) breaks[4 * (waves.length + i)] = breakOf(each);
  const geometries = GRIDS.map(createFan);
  const { sea, sun, sky } = palette;
  const level = Math.cos(sun.height);
  let now = { time: 0, width: 0 };

  world.add({
    layer: "ground",
    ...seaShaders({ slots, waves: waves.length, swells: swells.length, hasShore: shore !== undefined }),
    textures: shore && { uShoreMap: shore.texture },
    uniforms: {
      uWaves: { value: terms.waves, type: "vec4<f32>", size: slots },
      uAreas: { value: terms.areas, type: "vec4<f32>", size: slots },
      uBreaks: { value: breaks, type: "vec4<f32>", size: slots },
      uOnMap: uniform(onMap),
      uShallows: uniform(rgb(sea.shallows)),
      uFan: uniform(fan),
      uEye: uniform(eye),
      uRipple: uniform(ripple),
      uDisc: uniform([level * Math.sin(sun.bearing), Math.sin(sun.height), level * Math.cos(sun.bearing)]),
      uTrough: uniform(rgb(sea.trough)),
      uCrest: uniform(rgb(sea.crest)),
      uSheen: uniform(rgb(sea.sheen)),
      uFoam: uniform(rgb(sea.foam)),
      uGlow: uniform(rgb(sea.glow)),
      uGlint: uniform(rgb(sun.glow)),
      uLowSky: uniform(rgb(sky[sky.length - 2])),
    },
    draw({ camera, quality, paint }): void {
      const { x, y, z, heading, tilt, centre, focal } = camera;
      const grid = Number(quality.fine);
      const spread = (1.1 * Math.max(centre.x, now.width - centre.x)) / focal;
      // A camera that looks down sees water behind it too.
      fan.set([Math.sin(heading), Math.cos(heading), spread, Math.abs(y) * smoothStep(0.3, 1, tilt)]);
      eye.set([y, swell, GRIDS[grid].growth]);
      ripple.set([x % RIPPLE_SPAN, z % RIPPLE_SPAN, 0.13 * (now.time % RIPPLE_SECONDS)]);
      if (shore) onMap.set([x - shore.x, z - shore.z, 1 / shore.side]);
      terms.aim(x, z, now.time);
      paint(geometries[grid], OPAQUE);
    },
    destroy(): void {
      for (const geometry of geometries) geometry.destroy(true);
      shore?.texture.destroy();
    },
  });
  return (frame) => {
    now = frame;
  };
}

/** Near rows come first, so that the water behind a crest fails the depth test and is never shaded. */
function createFan({ columns, growth }: (typeof GRIDS)[number]): Geometry {
  const rows = Math.ceil(Math.log(WAVES_END / 5) / Math.log1p(growth));
  const corners: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const at = corners.length / 2;
      corners.push((2 * column) / columns - 1, row === rows ? HORIZON : 5 * (1 + growth) ** row - 7);
      if (row > 0 && column > 0)
        indices.push(at, at - 1, at - columns - 2, at, at - columns - 2, at - columns - 1);
    }
  }
  return new Geometry({
    attributes: { aPosition: { buffer: new Float32Array(corners), format: "float32x2" } },
    indexBuffer: new Uint16Array(indices),
  });
}
