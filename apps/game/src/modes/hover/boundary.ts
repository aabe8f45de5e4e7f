// The edge of the sea, where a bike is stopped.
import type { HoverRun } from "hangtime/modes";
import { clamp } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { CREAM, mix } from "../../render/colour.ts";
import type { Camera } from "../../render/perspective.ts";
import { type Facet, lathe, ringOf, rod, skin, type Vector, withTraits } from "./facets.ts";
import { createModel, type Model } from "./model.ts";
import { DANGER, INK } from "./palette.ts";
import type { SeaUniforms } from "./uniforms.ts";

/** About how far apart the signs are (m), how many stand to each side of the camera, and the floats between two. */
const SPACING = 24;
const SIGNS = 18;
const FLOATS = 8;
/** A bike's middle stops at the edge, so its nose needs this much more (m). */
const CLEARANCE = 2.6;
const SIGN = { height: 5, radius: 1.5 };

/** A striped boom with no-entry signs. One length of it for each axis slides along the nearer edge, a sign at a time. */
export function createBoundary(
  { minX, maxX, minZ, maxZ }: HoverRun["circuit"]["bounds"],
  seaUniforms: SeaUniforms,
): { root: Container; draw(camera: Camera): void } {
  const root = new Container();
  const extent = {
    x: [minX - CLEARANCE, maxX + CLEARANCE],
    z: [minZ - CLEARANCE, maxZ + CLEARANCE],
  };
  const lengths: { x?: Model; z?: Model } = {};

  function drawAlong(along: "x" | "z", across: "x" | "z", camera: Camera): void {
    const [low, high] = extent[across];
    const edge = camera[across] - low < high - camera[across] ? low : high;
    const inSight = Math.abs(edge - camera[across]) < SIGNS * SPACING;
    if (!inSight && !lengths[along]) return;
    const [first, last] = extent[along];
    const count = Math.round((last - first) / SPACING);
    const spacing = (last - first) / count;
    const model = lengths[along] ?? createModel(seaUniforms, boomFacets(along, spacing));
    if (!lengths[along]) root.addChild(model.mesh);
    lengths[along] = model;
    const sign = clamp(Math.round((camera[along] - first) / spacing), SIGNS, count - SIGNS);
    const level = { x: edge, y: 0, z: edge, heading: 0, pitch: 0, roll: 0 };
    model.mesh.visible = inSight;
    model.place(camera, { ...level, [along]: first + sign * spacing });
  }

  return {
    root,
    draw(camera: Camera): void {
      drawAlong("x", "z", camera);
      drawAlong("z", "x", camera);
    },
  };
}

function boomFacets(axis: "x" | "z", spacing: number): Facet[] {
  const at = (along: number, y: number, across = 0): Vector =>
    axis === "x" ? [along, y, across] : [across, y, along];
  const rings = Array.from({ length: 2 * SIGNS * FLOATS + 1 }, (_, i) =>
    ringOf(6, (up, across) => at((i / FLOATS - SIGNS) * spacing, 0.4 + 0.7 * up, 0.7 * across)),
  );
  const floats = skin(rings, (band, side) =>
    mix(band % 4 === 1 ? CREAM : DANGER, INK, 0.14 * Math.min(side, 6 - side)),
  );
  const signs = Array.from({ length: 2 * SIGNS + 1 }, (_, i) => {
    const along = (i - SIGNS) * spacing;
    const { height, radius } = SIGN;
    const [x, , z] = at(along, 0);
    const plates = [-0.1, 0.1].map((across) =>
      ringOf(16, (up, aside) => at(along + radius * aside, height + radius * up, across)),
    );
    const face = [
      ...skin(plates, DANGER),
      ...rod(at(along - 0.7 * radius, height), at(along + 0.7 * radius, height), 0.3, CREAM),
    ];
    // biome-ignore format: a line for each part
    return withTraits([
      ...lathe([x, 0, z], [[-0.6, 1.1], [1.4, 1], [1.6, 0.14], [height - radius, 0.1]], (band) => mix(INK, CREAM, 0.15 + 0.25 * band), 6),
      ...withTraits(face, { glows: true }),
    ], { floats: [x, z] });
  });
  return [...withTraits(floats, { floats: "draped" }), ...signs.flat()];
}
