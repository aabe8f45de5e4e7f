import { CREAM, mix } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import { box, type Facet, lathe, moved, rod, skin, type Vector } from "../../../render/world/facets.ts";
import { INK } from "../palette.ts";
import { at, beacon, CARGO, girder, type Landmark, RED, smoke, windows } from "./parts.ts";

const RUST = 0xb5532f;
const PLATES = [0xc23f36, 0xc23f36, CREAM, 0x2f4468, 0x9a6a4c, 0x2f4468, CREAM, 0xc23f36];

/** It lies along x. A section is its place, its half beam, and the heights of its keel and its deck. */
function hull(sections: number[][]): Facet[] {
  const rings = sections.map(([x, beam, keel, deck]) => {
    const boot = Math.max(keel + 1, 7);
    // biome-ignore format: up one side
    const side = [[keel, 0.25], [(keel + boot) / 2, 0.85], [boot, 0.95], [boot + 1, 0.96], [deck, 1]];
    return [
      ...side.map(([y, out]): Vector => [x, y, out * beam]),
      ...side.reverse().map(([y, out]): Vector => [x, y, -out * beam]),
    ];
  });
  return skin(rings, (band, side) => mix(PLATES[Math.min(side, 7)], RUST, 0.75 * randomAt(band, side) ** 2));
}

// biome-ignore format: a line for each part
function bow(): Facet[] {
  return [
    ...hull([[0, 9, 0, 17], [8, 9, 0, 17], [16, 9, 0, 17], [24, 8.2, 0, 17.5], [32, 6, 0.5, 19], [39, 3, 3, 20.5], [45, 0.3, 15, 22]]),
    ...rod([29, 18, 0], [29, 40, 0], 0.7, CREAM, 0.35),
    ...rod([29, 33, -5], [29, 33, 5], 0.3, CREAM),
    ...girder([29, 38, 0], [44, 22, 0], 0.25, INK),
    ...[0, 1, 2, 3, 4].flatMap((i) => box([6.5 + 11 * (i % 2), 19.3 + 4.6 * Math.floor(i / 4), i & 2 ? -3.4 : 3.4], [10.5, 4.6, 6], CARGO[i])),
    ...[-7, -2, 3, 8].flatMap((z, i) => girder([0, 3 + 4 * i, z], [-5 - i, 4 + 4 * i, z], 0.8, RUST)),
  ];
}

// biome-ignore format: a line for each part
function stern(): Facet[] {
  return [
    ...hull([[-36, 6, 9, 18], [-31, 8.5, 2, 17.5], [-22, 9, 0, 17], [-11, 9, 0, 17], [0, 9, 0, 17]]),
    ...[[15, 15], [13, 14], [10, 18]].flatMap(([long, wide], deck) => [
      ...box([-16, 19.5 + 5 * deck, 0], [long, 5, wide], mix(CREAM, RUST, 0.3 - 0.12 * deck)),
      ...[-1, 1].flatMap((side) => windows([-16, 19.4 + 5 * deck, side * (wide / 2 + 0.1)], 4, 2.4, 1.3)),
    ]),
    ...lathe([-28, 17, 0], [[0, 3.6], [13, 3.3], [16, 3.2], [19, 3.1]], (band) => [RED, CREAM, INK][band]),
    ...rod([-15, 32, 0], [-15, 43, 0], 0.35, CREAM),
  ];
}

/** A freighter, broken in two on the rock. */
export const WRECK: Landmark = {
  size: 36,
  bulk: { radius: 36, cliff: 14, height: 36 },
  // biome-ignore format: a line for each part
  facets: () => [
    ...moved(moved(bow(), { pitch: -0.12 }), { x: 2, y: -3, roll: -0.33, heading: -0.12 }),
    ...moved(moved(stern(), { pitch: 0.16 }), { x: -5, y: -5, roll: 0.1, heading: 0.2 }),
    ...[0, 1, 2].flatMap((i) => moved(box([0, 1.5, 0], [10.5, 4.6, 5], CARGO[i + 1]), { x: 13 * i - 12, z: 17 + 3 * (i % 2), heading: 2 * i + 0.4, roll: 0.2 * i })),
  ],
  animate(air, time): void {
    smoke(air, at(-3, 12, 0), time, [70, 13], [0x6a4a48, 0x5a5a6c]);
    beacon(air, at(-17, 39, -3), time);
  },
  outbuilding: () =>
    moved(box([0, 1, 0], [8, 3.4, 3.4], mix(CARGO[0], RUST, 0.5)), { roll: 0.2, heading: 0.6 }),
  outbuildingRoom: 3200,
};
