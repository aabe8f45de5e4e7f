// The eight landmarks. None is solid, so each leaves room where a rover goes.
import type { MoonLandmark } from "hangtime/modes";
import { TAU } from "hangtime/vehicles";
import {
  box,
  type Facet,
  lathe,
  moved,
  plate,
  rod,
  type Vector,
  withTraits,
} from "../../../render/world/facets.ts";
import { DARK, FOIL, LAMP, STEEL, WHITE } from "../palette.ts";
import {
  BEACON,
  between,
  chain,
  dome,
  glowing,
  lamp,
  mast,
  panel,
  RED,
  type Site,
  times,
  truss,
} from "./kit.ts";

const COIL = 0xc77dff;
const ICE = 0x9fe4ff;
const YELLOW = 0xf0c030;

const around = (turns: number, radius: number): [number, number] => [
  radius * Math.sin(TAU * turns),
  radius * Math.cos(TAU * turns),
];
const points = (count: number, at: (share: number) => Vector): Vector[] =>
  Array.from({ length: count + 1 }, (_, i) => at(i / count));

// biome-ignore format: a line for each piece
function lander(site: Site): Facet[] {
  const { on } = site;
  return [
    ...withTraits(lathe(on(0, 0), [[3.5, 2.6], [6, 1.2], [6, 7], [12, 7], [12, 4]], (band) => (band === 2 ? FOIL : DARK)), { gloss: 1 }),
    ...lathe(on(0, 0), [[12, 4], [14, 6], [16.5, 6], [18, 5.6], [21, 3.4], [21, 1.6], [22.5, 1.6]], (band, side) => (band === 2 && side % 2 ? DARK : WHITE)),
    ...times(4, (leg) => {
      const [foot, knee] = [on(...around((leg + 0.5) / 4, 15)), between(on(0, 0, 11), on(...around((leg + 0.5) / 4, 15), 11), 0.6)];
      return [...chain([on(0, 0, 12), knee, foot], 0.45, FOIL), ...rod(on(0, 0, 5), between(knee, foot, 0.55), 0.28, STEEL), ...lathe(foot, [[-0.5, 1.8], [0.5, 1.8]], FOIL)];
    }),
    ...rod(on(0, 0, 22), on(0, 0, 28), 0.14, STEEL), ...lamp(on(0, 0, 28), 0.6, BEACON),
    ...dome(site, 0, 34, 9), ...times(3, (i) => panel(site, 7 * i - 7, -26)),
  ];
}

function bridge({ on, size }: Site): Facet[] {
  const deck = Math.max(on(0, -size)[1], on(0, size)[1]) + 4;
  return [-1, 1].flatMap((end) => {
    const [tower, top] = [end * size, deck + 34];
    const broken = (x: number): Vector => [x, deck - (end > 0 ? 12 : 1), end * 0.3 * size];
    return [
      ...[-5, 5].flatMap((x) => [
        ...rod(on(x, tower, -6), [x, top, tower], 1.3, RED, 0.8),
        ...lamp([x, top + 1, tower], 0.9, BEACON),
        ...truss(on(x, 2.3 * tower), [x, deck, tower], 1.2, RED),
        ...truss([x, deck, tower], broken(x), 1.2, RED),
        ...times(4, (i) => [
          ...rod([x, top - 2 * i, tower], between(on(x, 2.3 * tower), [x, deck, tower], i / 5), 0.16, WHITE),
          ...rod([x, top - 2 * i, tower], between(broken(x), [x, deck, tower], i / 5), 0.16, WHITE),
        ]),
      ]),
      ...times(3, (i) => box([0, top - 2 - 10 * i, tower], [10, 1.8, 1.4], RED)),
      plate(STEEL, on(-5, 2.3 * tower), on(5, 2.3 * tower), [5, deck, tower], [-5, deck, tower]),
      plate(STEEL, broken(-5), broken(5), [5, deck, tower], [-5, deck, tower]),
    ];
  });
}

/** It stands astride the crater's peak, and the bold fly between its legs. */
// biome-ignore format: a line for each piece
function peak({ on, size }: Site): Facet[] {
  const hub = on(0, 0, 32);
  return [
    ...times(4, (leg) => truss(on(...around((leg + 0.5) / 4, 0.5 * size), -1), hub, 1.7, WHITE, 1.2)),
    ...lathe(hub, [[-3, 2], [0, 8], [1, 8], [2.4, 8], [4.5, 3]], (band) => (band === 2 ? LAMP : WHITE), 12).map((facet) => ({ ...facet, glows: facet.colour === LAMP })),
    ...times(4, (i) => [...truss(on(0, 0, 35 + 8 * i), on(0, 0, 43 + 8 * i), 1.8 - 0.3 * i, i % 2 ? WHITE : RED, 1.5 - 0.3 * i), ...lamp(on(0, 0, 43 + 8 * i), 1, BEACON)]),
  ];
}

function massDriver({ on, size }: Site): Facet[] {
  const [radius, coils] = [11, 7];
  return [
    ...times(coils, (i) => {
      const z = (-size * i) / (coils - 1);
      const hoop = (out: number, ahead: number): Vector[] =>
        points(14, (share) => [around(share, out)[0], on(0, z)[1] + 5 + around(share, out)[1], z + ahead]);
      return [
        ...chain(hoop(radius + 0.9, 0), i ? 0.8 : 1.4, i % 2 ? STEEL : WHITE),
        ...glowing(chain(hoop(radius - 0.2, -0.6), 0.25, COIL)),
        ...[-1, 1].flatMap((side) =>
          rod(on(side * 17, z, -1), [side * radius, on(0, z)[1] + 8, z], 0.6, DARK),
        ),
      ];
    }),
    ...[-4, 4].flatMap((x) =>
      glowing(
        chain(
          points(30, (share) => on(x, -1.4 * size * share, 0.02)),
          0.14,
          COIL,
        ),
      ),
    ),
    ...[-1, 1].flatMap((side) =>
      chain(
        points(coils - 1, (share) => [side * 8.5, on(0, -size * share)[1] + 13.5, -size * share]),
        0.5,
        DARK,
      ),
    ),
  ];
}

/** An arch over the pit, from which a lit cage is let down. */
function skylight(site: Site): Facet[] {
  const { on, size } = site;
  const rim = on(size, 0)[1];
  const arch = points(8, (share) => [
    (size + 9) * Math.cos(Math.PI * share),
    rim - 4 + 36 * Math.sin(Math.PI * share),
    0,
  ]);
  return [
    ...arch
      .slice(1)
      .flatMap((to, i) => [...truss(arch[i], to, 1.7, YELLOW), ...lamp([to[0], to[1] - 2, -1], 0.7)]),
    ...box(arch[4], [8, 4, 5], WHITE),
    ...[-1, 1].flatMap((side) => rod(arch[4], [side * 0.5 * size, rim - 30, 0], 0.1, STEEL)),
    ...times(24, (i) => lamp(on(...around(i / 24, size + 0.5), 0.3), 0.4, BEACON)),
    ...times(3, (i) =>
      glowing(
        chain(
          points(24, (share) => on(...around(share, size * (0.95 - 0.025 * i)), 0.6)),
          0.14,
          LAMP,
        ),
      ),
    ),
  ];
}

// biome-ignore format: a line for each piece
function beacons(site: Site): Facet[] {
  const { on } = site;
  return [
    ...lathe(on(0, 0), [[-4, 5], [10, 3.6], [20, 3], [30, 2.6], [31, 4.6], [32, 4.6]], (band) => (band % 2 ? RED : WHITE)),
    ...glowing(lathe(on(0, 0), [[32, 3], [37, 3]], LAMP)),
    ...lathe(on(0, 0), [[37, 4.2], [41, 0.2]], DARK),
    ...dome(site, 0, 16, 7),
  ];
}

/** The dish lines a crater, and its feed hangs from three towers. */
function dish(site: Site): Facet[] {
  const { on, size } = site;
  const [rings, sides] = [7, 24];
  const feed: Vector = [0, on(size, 0)[1] + 24, 0];
  const at = (ring: number, side: number): Vector =>
    on(...around(side / sides, (0.97 * size * ring) / rings), 0.12);
  return [
    ...times(rings * sides, (i) => {
      const [ring, side] = [Math.floor(i / sides), i % sides];
      return [
        {
          ...plate(
            WHITE,
            at(ring + 0.05, side + 0.04),
            at(ring + 0.05, side + 0.96),
            at(ring + 0.95, side + 0.96),
            at(ring + 0.95, side + 0.04),
          ),
          gloss: 0.7,
        },
      ];
    }),
    ...times(4, (i) => {
      const [x, z] = around((i + 0.5) / 4, 1.9 * size);
      return [
        ...mast(site, x, z, 42),
        ...[40, 34].flatMap((height) => rod(on(x, z, height), feed, 0.16, WHITE)),
      ];
    }),
    ...lathe(
      feed,
      [
        [-7, 1.5],
        [-5, 4],
        [-2, 4.6],
        [0, 3],
        [0, 8],
        [1.2, 8],
        [4, 0.5],
      ],
      (band) => (band > 2 ? STEEL : WHITE),
      10,
    ),
    ...lamp([0, feed[1] - 7.5, 0], 1.2, ICE),
  ];
}

/** A bucket wheel at work in a terraced pit, among spires of ice. */
function mine(site: Site): Facet[] {
  const { on, size } = site;
  const deck = on(size, 0)[1] + 14;
  const onWheel = (turns: number, radius: number): Vector => [
    -34 + around(turns, radius)[0],
    deck + 6 + around(turns, radius)[1],
    0,
  ];
  return [
    ...times(4, (i) =>
      chain(
        points(32, (share) => on(...around(share, size * (0.95 - 0.15 * i)), 0.2)),
        0.7,
        i % 2 ? DARK : STEEL,
      ),
    ),
    ...times(4, (leg) => truss(on(...around((leg + 0.5) / 4, 18)), [0, deck, 0], 2.4, DARK)),
    ...box([6, deck, 0], [30, 8, 12], YELLOW),
    ...glowing(box([0, deck + 1.5, 0], [12, 1.4, 12.4], LAMP)),
    ...[onWheel(0, 0), [0, deck + 34, 0] as const, [38, deck + 14, 0] as const].flatMap((end) => [
      ...truss([0, deck, 0], end, 2.4, YELLOW),
      ...rod([0, deck + 35, 0], end, 0.25, WHITE),
    ]),
    ...box([38, deck + 11, 0], [8, 8, 8], DARK),
    ...lamp([0, deck + 36, 0], 1.2, BEACON),
    ...chain(
      points(12, (share) => onWheel(share, 13)),
      1,
      YELLOW,
    ),
    ...times(12, (i) => [
      ...rod(onWheel(0, 0), onWheel(i / 12, 13), 0.4, STEEL),
      ...rod(onWheel(i / 12, 13), onWheel((i + 0.4) / 12, 17), 1.4, DARK, 2.2),
    ]),
    ...times(26, (i) => {
      const [x, y, z] = on(...around(0.382 * i, size * (0.45 + 0.024 * i)));
      const height = 7 + ((i * 7) % 13);
      return moved(
        withTraits(
          lathe(
            [0, 0, 0],
            [
              [-3, 2],
              [0.7 * height, 2.6],
              [height, 0.1],
            ],
            ICE,
            5,
          ),
          { gloss: 1, glows: i % 3 === 0 },
        ),
        { x, y, z, heading: i, pitch: 0.3 },
      );
    }),
  ];
}

export const SIGHTS: Record<MoonLandmark["kind"], (site: Site) => Facet[]> = {
  lander,
  bridge,
  peak,
  "mass-driver": massDriver,
  skylight,
  beacons,
  dish,
  mine,
};

/** Where every route ends. `size` is half of the width of the way. */
export function base(site: Site): Facet[] {
  const { on, size } = site;
  const squares = 2 * Math.ceil(size / 2);
  const at = (column: number, row: number): Vector => on(size * ((2 * column) / squares - 1), 2 * row, 0.08);
  return [
    ...times(2 * squares, (i) => {
      const [column, row] = [i >> 1, i & 1];
      return [
        plate(
          (column + row) % 2 ? DARK : WHITE,
          at(column, row),
          at(column + 1, row),
          at(column + 1, row + 1),
          at(column, row + 1),
        ),
      ];
    }),
    ...[-1, 1].flatMap((side) => [
      ...dome(site, side * (size + 14), 34 + 10 * side, 11),
      ...dome(site, side * (size + 9), 62 + 8 * side, 7),
      ...times(3, (i) => panel(site, side * (size + 6 + 6 * i), 10)),
    ]),
    ...mast(site, size + 8, 90, 34),
  ];
}
