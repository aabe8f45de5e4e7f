import type { CircuitGate, HoverRun } from "hangtime/modes";
import { BUOY_RADIUS, buoysOf } from "hangtime/modes/internal";
import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { type Post, TAU } from "hangtime/vehicles";
import { Container } from "pixi.js";
import { CREAM, mix } from "../../picture/colour.ts";
import type { Lens } from "../../picture/lens.ts";
import { type Facet, lathe, ringOf, rod, skin, type Vector, withTraits } from "./facets.ts";
import type { Optics } from "./optics.ts";
import { INK, type Palette } from "./palette.ts";
import { createSolid, type Solid } from "./solid.ts";

/** The most gates, and the most rocks, that are built at once. A built-in course is built once, whole. */
const MOST_BUILT = 32;
/** Beyond this the haze hides everything (m). */
const SIGHT = 900;
const LEAST_ROAM = 20;

const LEFT_BUOY = 0xf0476a;
const RIGHT_BUOY = 0x4a4fd0;
export const BUOY_HEIGHT = 4.6;
/** The line's flags: the height of their poles and the size of a check (m), and the checks along and down. */
const FLAG = { height: 5.6, check: 0.55, along: 5, down: 3 };
/** The chequered strip on the water: the checks across and along it, and the length of one (m). */
const LINE = { across: 20, along: 3, check: 2.2 };

/** The buoys and the rocks. On a big course, the nearest are built again when the lens has moved on. */
export function createScenery(
  run: HoverRun,
  optics: Optics,
  palette: Palette,
): { root: Container; draw(lens: Lens): void } {
  const { gates } = run.circuit;
  const rocks = (run.course.rocks ?? []).map((rock) => ({ x: rock[0], z: rock[1], rock }));
  const root = new Container();
  let built: { x: number; z: number; roam: number; solid?: Solid } | undefined;

  function build({ x, z }: Lens): NonNullable<typeof built> {
    let roam = SIGHT / 2;
    function nearest<Thing extends { x: number; z: number }>(things: readonly Thing[]): Thing[] {
      const range = (thing: Thing): number => Math.hypot(thing.x - x, thing.z - z);
      const near = things
        .filter((thing) => Math.abs(thing.x - x) < SIGHT && Math.abs(thing.z - z) < SIGHT)
        .sort((a, b) => range(a) - range(b));
      if (near.length > MOST_BUILT) roam = Math.min(roam, Math.max(LEAST_ROAM, range(near[MOST_BUILT]) / 3));
      return near.slice(0, MOST_BUILT);
    }
    const facets = [
      ...nearest(gates).flatMap((gate) =>
        gateFacets({ ...gate, x: gate.x - x, z: gate.z - z }, gate === gates.at(-1), palette),
      ),
      ...nearest(rocks).flatMap(({ rock }) =>
        rockFacets(
          [rock[0] - x, rock[1] - z, rock[2]],
          createRandom(Math.round(31 * rock[0] + 7 * rock[1])),
          palette,
        ),
      ),
    ];
    built?.solid?.mesh.destroy({ children: true });
    const solid = facets.length > 0 ? createSolid(optics, facets) : undefined;
    if (solid) root.addChild(solid.mesh);
    return { x, z, roam, solid };
  }

  return {
    root,
    draw(lens: Lens): void {
      if (!built || Math.hypot(lens.x - built.x, lens.z - built.z) > built.roam) built = build(lens);
      built.solid?.place(lens, { x: built.x, y: 0, z: built.z, heading: 0, pitch: 0, roll: 0 });
    },
  };
}

/** The left buoy carries a cone and the right a drum, so that they differ in shape as well as colour. */
function gateFacets(gate: CircuitGate, isLine: boolean, palette: Palette): Facet[] {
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

/** A ring of foam that lies on the water. */
function surf([x, z, radius]: Post, palette: Palette): Facet[] {
  const shore = (size: number, ragged: number): Vector[] =>
    ringOf(28, (cos, sin) => {
      const reach = size + ragged * Math.sin(9 * cos + x) * Math.cos(7 * sin + z);
      return [x + reach * sin, 0.14, z + reach * cos];
    });
  const rings = [shore(0.8 * radius, 0), shore(1.06 * radius + 0.5, 0.16 + 0.04 * radius)];
  const foam = skin(rings, mix(palette.sea.foam, palette.sea.sheen, 0.35)).slice(0, -2);
  return withTraits(foam, { glows: true, floats: "draped" });
}

/** A sea stack, as wide at the water as the circle that bikes bump off. The big ones are green on top. */
function rockFacets(rock: Post, random: Random, palette: Palette): Facet[] {
  const [x, z, radius] = rock;
  const height = radius * randomBetween(random, 0.9, 1.5) + 1;
  const rough = (most: number): number => randomBetween(random, -most, most);
  const [leanX, leanZ] = [rough(0.2 * radius), rough(0.2 * radius)];
  // biome-ignore format: each ring's share of the height, and of the radius
  const rings = [[-0.8, 1.05], [0.14, 1], [0.45, 0.8], [0.55, 0.64], [0.86, 0.56], [1, 0.34]].map(([up, out]) =>
    ringOf(9, (cos, sin) => {
      const reach = radius * (out + rough(0.09 + 0.06 * Math.max(0, up)));
      return [x + up * leanX + reach * sin, height * (up + rough(0.07)), z + up * leanZ + reach * cos];
    }),
  );
  const green = radius > 6;
  const stratum = (band: number): number =>
    band === 0
      ? mix(palette.rock, INK, 0.4)
      : green && (band === 4 || band === 2)
        ? palette.leaf
        : mix(palette.rock, CREAM, 0.06 * band);
  const colours = (band: number): number => mix(stratum(band), palette.shade, randomBetween(random, 0, 0.22));
  const palms = Array.from({ length: green ? 3 : 0 }, () =>
    palmFacets(
      [x + leanX + rough(0.25 * radius), 0.9 * height, z + leanZ + rough(0.25 * radius)],
      random,
      palette,
    ),
  );
  return [...skin(rings, colours), ...surf(rock, palette), ...palms.flat()];
}

function palmFacets(foot: Vector, random: Random, palette: Palette): Facet[] {
  const [x, y, z] = [
    foot[0] + randomBetween(random, -2.5, 2.5),
    foot[1] + randomBetween(random, 5, 8.5),
    foot[2] + randomBetween(random, -2.5, 2.5),
  ];
  const fronds = Array.from({ length: 7 }, (_, i): Facet[] => {
    const angle = (TAU * i) / 7 + y;
    const at = (out: number, up: number): Vector => [
      x + out * Math.sin(angle),
      y + up,
      z + out * Math.cos(angle),
    ];
    const [ridge, belly] = [at(1.8, 0.9), at(1.7, 0.05)];
    return [
      {
        corners: [at(0, 0), ridge, at(3.7, -0.9), belly],
        colour: mix(palette.leaf, INK, 0.12 * (i % 3)),
        glows: true,
      },
    ];
  });
  return [...rod(foot, [x, y, z], 0.3, mix(palette.rock, INK, 0.55), 0.16), ...fronds.flat()];
}
