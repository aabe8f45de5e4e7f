// The edge of the sea, where a bike is stopped.
import type { HoverRun } from "hangtime/modes";
import { CREAM, mix } from "../../render/colour.ts";
import { type Facet, lathe, loft, ringOf, rod, skin, withTraits } from "../../render/world/facets.ts";
import { createModel } from "../../render/world/model.ts";
import type { World } from "../../render/world/world.ts";
import { DANGER, INK } from "./palette.ts";
import { afloat, heightOf, type Water } from "./water.ts";

/** The length of a float (m), and the floats from one sign to the next. */
const FLOAT = 4;
const SIGN_EVERY = 6;
/** The boom is drawn within this distance (m). */
const SIGHT = 260;
/** A bike's middle stops at the edge, so its nose needs this much more (m). */
const CLEARANCE = 2.6;
const SIGN = { height: 5, radius: 1.5 };

/** A striped boom with no-entry signs. */
export function createBoundary(
  world: World,
  { minX, maxX, minZ, maxZ }: HoverRun["circuit"]["bounds"],
): (water: Water) => void {
  const floats = createModel(
    world,
    loft(
      [
        [0, 0.4, 0.7, 0.7],
        [FLOAT, 0.4, 0.7, 0.7],
      ],
      0xffffff,
    ),
  );
  const signs = createModel(world, signFacets());
  const extent = { x: [minX - CLEARANCE, maxX + CLEARANCE], z: [minZ - CLEARANCE, maxZ + CLEARANCE] };

  function drawEdge(water: Water, along: "x" | "z", edge: number, gap: number): void {
    const [first, last] = extent[along];
    const reach = Math.sqrt(Math.max(0, SIGHT ** 2 - gap ** 2));
    const spotAt = (at: number): [number, number] => (along === "x" ? [at, edge] : [edge, at]);
    const heading = along === "x" ? Math.PI / 2 : 0;
    const end = Math.min(last, water.camera[along] + reach);
    for (
      let i = Math.max(0, Math.ceil((water.camera[along] - reach - first) / FLOAT));
      first + i * FLOAT < end;
      i++
    ) {
      const [x, z] = spotAt(first + i * FLOAT);
      const y = heightOf(water, x, z);
      const pitch = Math.atan2(heightOf(water, ...spotAt(first + (i + 1) * FLOAT)) - y, FLOAT);
      floats.add({ x, y, z, heading, pitch, tint: i % 3 === 1 ? CREAM : DANGER });
      if (i % SIGN_EVERY === 0) signs.add(afloat(water, x, z, heading));
    }
  }

  return (water) => {
    floats.clear();
    signs.clear();
    for (const edge of extent.z) drawEdge(water, "x", edge, edge - water.camera.z);
    for (const edge of extent.x) drawEdge(water, "z", edge, edge - water.camera.x);
  };
}

/** It faces along x. */
function signFacets(): Facet[] {
  const { height, radius } = SIGN;
  const plates = [-0.1, 0.1].map((x) => ringOf(16, (up, aside) => [x, height + radius * up, radius * aside]));
  // biome-ignore format: a line for each part
  return [
    ...lathe([0, 0, 0], [[-0.6, 1.1], [1.4, 1], [1.6, 0.14], [height - radius, 0.1]], (band) => mix(INK, CREAM, 0.15 + 0.25 * band), 6),
    ...withTraits(skin(plates, DANGER), { glows: true }),
    ...rod([0, height, -0.7 * radius], [0, height, 0.7 * radius], 0.3, CREAM),
  ];
}
