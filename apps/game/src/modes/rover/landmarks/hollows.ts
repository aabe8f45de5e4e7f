// The landmarks that are built round a hole in the ground.
import { box, type Facet, lathe, plate, rod, type Vector } from "../../../render/world/facets.ts";
import { DARK, LAMP, STEEL, WHITE } from "../palette.ts";
import {
  around,
  BEACON,
  chain,
  glowing,
  ICE,
  lamp,
  mast,
  points,
  type Site,
  spire,
  times,
  truss,
  YELLOW,
} from "./kit.ts";

/** An arch over the pit, from which a lit cage is let down. */
export function skylight(site: Site): Facet[] {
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

/** The dish lines a crater, and its feed hangs from three towers. */
export function dish(site: Site): Facet[] {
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
export function mine(site: Site): Facet[] {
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
    ...times(26, (i) => spire(on(...around(0.382 * i, size * (0.45 + 0.024 * i))), 9 + ((i * 7) % 15), i)),
  ];
}
