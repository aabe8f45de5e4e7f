// The landmarks that stand on the ground. None is solid, so each leaves room where a rover goes.
import { box, type Facet, lathe, plate, rod, type Vector, withTraits } from "../../../render/world/facets.ts";
import { DARK, FOIL, LAMP, STEEL, WHITE } from "../palette.ts";
import {
  around,
  BEACON,
  between,
  COIL,
  chain,
  dome,
  glowing,
  lamp,
  mast,
  panel,
  points,
  RED,
  type Site,
  times,
  truss,
  wire,
} from "./kit.ts";

// biome-ignore format: a line for each piece
export function lander(site: Site): Facet[] {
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

export function bridge({ on, size }: Site): Facet[] {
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
          ...wire([x, top - 2 * i, tower], between(on(x, 2.3 * tower), [x, deck, tower], i / 5), 0.16, WHITE),
          ...wire([x, top - 2 * i, tower], between(broken(x), [x, deck, tower], i / 5), 0.16, WHITE),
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
export function peak({ on, size }: Site): Facet[] {
  const hub = on(0, 0, 32);
  return [
    ...times(4, (leg) => truss(on(...around((leg + 0.5) / 4, 0.5 * size), -1), hub, 1.7, WHITE, 1.2)),
    ...lathe(hub, [[-3, 2], [0, 8], [1, 8], [2.4, 8], [4.5, 3]], (band) => (band === 2 ? LAMP : WHITE), 12).map((facet) => ({ ...facet, glows: facet.colour === LAMP })),
    ...times(4, (i) => [...truss(on(0, 0, 35 + 8 * i), on(0, 0, 43 + 8 * i), 1.8 - 0.3 * i, i % 2 ? WHITE : RED, 1.5 - 0.3 * i), ...lamp(on(0, 0, 43 + 8 * i), 1, BEACON)]),
  ];
}

export function massDriver({ on, size }: Site): Facet[] {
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

// biome-ignore format: a line for each piece
export function beacons(site: Site): Facet[] {
  const { on } = site;
  return [
    ...lathe(on(0, 0), [[-4, 5], [10, 3.6], [20, 3], [30, 2.6], [31, 4.6], [32, 4.6]], (band) => (band % 2 ? RED : WHITE)),
    ...glowing(lathe(on(0, 0), [[32, 3], [37, 3]], LAMP)),
    ...lathe(on(0, 0), [[37, 4.2], [41, 0.2]], DARK),
    ...dome(site, 0, 16, 7),
  ];
}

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
