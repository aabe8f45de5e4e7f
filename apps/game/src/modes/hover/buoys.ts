// The shapes of a gate, and of the line that ends a lap.
import type { CircuitGate } from "hangtime/modes";
import { BUOY_RADIUS, buoysOf } from "hangtime/modes";
import { CREAM, mix } from "../../render/colour.ts";
import { type Facet, lathe, type Vector, withTraits } from "./facets.ts";
import { INK, type Palette } from "./palette.ts";
import { surf } from "./rocks.ts";

const LEFT_BUOY = 0xf0476a;
const RIGHT_BUOY = 0x4a4fd0;
export const BUOY_HEIGHT = 4.6;
/** The line's flags: the height of their poles and the size of a check (m), and the checks along and down. */
const FLAG = { height: 5.6, check: 0.55, along: 5, down: 3 };
/** The chequered strip on the water: the checks across and along it, and the length of one (m). */
const LINE = { across: 20, along: 3, check: 2.2 };

/** The left buoy carries a cone and the right a drum, so that they differ in shape as well as colour. */
export function gateFacets(gate: CircuitGate, isLine: boolean, palette: Palette): Facet[] {
  const [left, right] = buoysOf(gate);
  const buoys = [left, right].flatMap(([x, z], side) => {
    const colour = side === 0 ? LEFT_BUOY : RIGHT_BUOY;
    const top = isLine ? FLAG.height + 0.2 : BUOY_HEIGHT - 1;
    // biome-ignore format: a line for each part
    const parts = [
      ...lathe([x, 0, z], [[-0.7, 0.6], [0.1, BUOY_RADIUS + 0.2], [0.6, BUOY_RADIUS + 0.1], [0.8, 0.55], [1.7, 0.42], [2.5, 0.3], [3, 0.1], [top, 0.08]], (band) => [INK, colour, colour, CREAM, colour, CREAM, CREAM][band]),
      ...(isLine ? [] : lathe([x, top, z], [[0, side === 0 ? 0.62 : 0.42], [1, side === 0 ? 0.01 : 0.42]], colour)),
    ];
    return [...withTraits(parts, { floats: [x, z] }), ...surf([x, z, BUOY_RADIUS], palette)];
  });
  return isLine ? [...buoys, ...lineFacets(gate, palette)] : buoys;
}

/** A strip on the water and a flag on each buoy. A banner overhead would cross the instruments. */
function lineFacets(gate: CircuitGate, { sea }: Palette): Facet[] {
  const { x, z, width, throughX, throughZ } = gate;
  const at = (aside: number, y: number, past: number): Vector => [
    x + aside * throughZ + past * throughX,
    y,
    z - aside * throughX + past * throughZ,
  ];
  // In the sea's own colours, since black and white would camouflage the bikes on the grid.
  const strip = chequer(
    LINE.across,
    LINE.along,
    [mix(sea.crest, sea.foam, 0.45), mix(sea.trough, sea.crest, 0.2)],
    (column, row) => at(width * (column / LINE.across - 0.5), 0.16, LINE.check * (row - LINE.along / 2)),
  );
  const flags = buoysOf(gate).flatMap(([poleX, poleZ], side) => {
    const flag = chequer(FLAG.along, FLAG.down, [CREAM, INK], (column, row) =>
      at(
        (side === 0 ? -1 : 1) * (width / 2 - FLAG.check * column),
        FLAG.height - FLAG.check * row - 0.08 * column + 0.13 * Math.sin(1.5 * column),
        0.25 * Math.sin(1.5 * column),
      ),
    );
    return withTraits(flag, { floats: [poleX, poleZ] });
  });
  return [...withTraits(strip, { floats: "draped" }), ...flags];
}

function chequer(
  columns: number,
  rows: number,
  colours: number[],
  at: (column: number, row: number) => Vector,
): Facet[] {
  return Array.from({ length: columns * rows }, (_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const corners = [at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)];
    return { corners, colour: colours[(column + row) % 2], glows: true };
  });
}
