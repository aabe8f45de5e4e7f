// The gates' buoys, and the line that ends a lap.
import { BUOY_RADIUS, buoysOf, type CircuitGate } from "hangtime/modes";
import { CREAM, mix } from "../../render/colour.ts";
import { fill } from "../../render/triangles.ts";
import { type Facet, lathe, plate, type Vector, withTraits } from "../../render/world/facets.ts";
import { corner } from "../../render/world/marks.ts";
import { createModel } from "../../render/world/model.ts";
import { createNearby } from "../../render/world/nearby.ts";
import type { World } from "../../render/world/world.ts";
import { INK, type Palette } from "./palette.ts";
import { afloat, drawSurf, heightOf, type Water } from "./water.ts";

/** Left, then right. */
const COLOURS = [0xf0476a, 0x4a4fd0];
export const BUOY_HEIGHT = 4.6;
/** The line's flags: the height of their poles and the size of a check (m), and the checks along and down. */
const FLAG = { height: 5.6, check: 0.55, along: 5, down: 3 };
/** The chequered strip on the water: the checks across and along it, the length of one, and how far off it shows (m). */
const LINE = { across: 20, along: 3, check: 2.2, sight: 140 };
/** Gates are drawn within this distance (m), and no more than this many. */
const SIGHT = { reach: 900, most: 24 };

export function createBuoys(
  world: World,
  gates: readonly CircuitGate[],
  palette: Palette,
): (water: Water) => void {
  const nearby = createNearby(gates, SIGHT.reach, SIGHT.most);
  const [plain, flagged] = [false, true].map((isLine) =>
    [0, 1].map((side) => createModel(world, buoyFacets(side, isLine))),
  );
  return (water) => {
    for (const model of [...plain, ...flagged]) model.clear();
    for (const gate of nearby(water.camera)) {
      const isLine = gate === gates.at(-1);
      if (isLine) drawLine(water, gate, palette);
      for (const [side, [x, z]] of buoysOf(gate).entries()) {
        (isLine ? flagged : plain)[side].add(afloat(water, x, z, Math.atan2(gate.throughX, gate.throughZ)));
        drawSurf(water, { x, z, radius: BUOY_RADIUS }, palette);
      }
    }
  };
}

/** The left buoy carries a cone and the right a drum, so that they differ in shape as well as colour. */
function buoyFacets(side: number, isLine: boolean): Facet[] {
  const colour = COLOURS[side];
  const top = isLine ? FLAG.height + 0.2 : BUOY_HEIGHT - 1;
  const onFlag = ([column, row]: number[]): Vector => [
    (side === 0 ? 1 : -1) * FLAG.check * column,
    FLAG.height - FLAG.check * row - 0.08 * column + 0.13 * Math.sin(1.5 * column),
    0.25 * Math.sin(1.5 * column),
  ];
  const flag = chequer(FLAG).map(({ corners, shade }) => plate([CREAM, INK][shade], ...corners.map(onFlag)));
  // biome-ignore format: a line for each part
  return withTraits([
    ...lathe([0, 0, 0], [[-0.7, 0.6], [0.1, BUOY_RADIUS + 0.2], [0.6, BUOY_RADIUS + 0.1], [0.8, 0.55], [1.7, 0.42], [2.5, 0.3], [3, 0.1], [top, 0.08]], (band) => [INK, colour, colour, CREAM, colour, CREAM, CREAM][band]),
    ...(isLine ? flag : lathe([0, top, 0], [[0, side === 0 ? 0.62 : 0.42], [1, side === 0 ? 0.01 : 0.42]], colour)),
  ], { gloss: 0.4 });
}

const STRIP = chequer({ along: LINE.across, down: LINE.along });

/** In the sea's own colours, since black and white would camouflage the bikes on the grid. */
function drawLine(water: Water, gate: CircuitGate, { sea }: Palette): void {
  if (Math.hypot(gate.x - water.camera.x, gate.z - water.camera.z) > LINE.sight + gate.width) return;
  const colours = [mix(sea.crest, sea.foam, 0.6), mix(sea.trough, sea.crest, 0.2)];
  for (const { corners, shade } of STRIP) {
    const first = water.marks.vertexCount;
    for (const [column, row] of corners) {
      const [aside, past] = [gate.width * (column / LINE.across - 0.5), LINE.check * (row - LINE.along / 2)];
      const x = gate.x + aside * gate.throughZ + past * gate.throughX;
      const z = gate.z - aside * gate.throughX + past * gate.throughZ;
      corner(water.marks, x, heightOf(water, x, z), z, colours[shade], 0.75);
    }
    fill(water.marks, first);
  }
}

function chequer({ along, down }: { along: number; down: number }): { corners: number[][]; shade: number }[] {
  return Array.from({ length: along * down }, (_, i) => {
    const [column, row] = [i % along, Math.floor(i / along)];
    // biome-ignore format: round the square
    return { corners: [[column, row], [column + 1, row], [column + 1, row + 1], [column, row + 1]], shade: (column + row) % 2 };
  });
}
