import { CREAM, mix } from "../../../render/colour.ts";
import { box, type Facet, lathe, moved, rod } from "../../../render/world/facets.ts";
import { INK } from "../palette.ts";
import { at, beacon, house, type Landmark, RED } from "./parts.ts";

const PIVOT = 30;
const MAST = { x: -18, z: -6, height: 54 };

// biome-ignore format: a profile
function radome(x: number, z: number, radius: number): Facet[] {
  const ball = [-0.6, -0.1, 0.4, 0.9, 1.4].map((angle): [number, number] => [radius * (1.2 + Math.sin(angle)), radius * Math.cos(angle)]);
  return lathe([x, 0, z], [[-3, 0.85 * radius], ...ball], (band, side) => (band === 0 ? RED : mix(CREAM, INK, 0.07 * ((band + side) % 2))));
}

// biome-ignore format: a line for each part
function dish(): Facet[] {
  const bowl = [
    ...lathe([0, 0, 0], [[0, 2], [1.2, 8], [3.6, 14], [6.2, 18], [7.4, 19.5], [6.6, 18], [4, 14], [1.6, 8], [0.6, 0.5]], (band, side) => (band === 3 || band === 4 ? RED : mix(CREAM, INK, 0.1 * (side % 2))), 16),
    ...[0, 2.1, 4.2].flatMap((angle) => rod([14 * Math.sin(angle), 4, 14 * Math.cos(angle)], [0, 17, 0], 0.35, INK)),
    ...lathe([0, 16, 0], [[0, 1.4], [2.5, 1]], RED, 6),
  ];
  return [...moved(bowl, { y: PIVOT + 2, z: 2, pitch: -1.05 }), ...box([0, PIVOT, -1], [7, 7, 8], 0x5a6288)];
}

/** A listening station, whose dish turns. */
export const RADAR: Landmark = {
  size: 24,
  bulk: { radius: 20, cliff: 16, height: 50 },
  // biome-ignore format: a line for each part
  facets: () => [
    ...lathe([0, 0, 0], [[-3, 8.5], [7, 7.5], [10, 6.6], [22, 4], [24, 5.5], [PIVOT - 3, 5.5]], (band) => (band % 2 ? RED : CREAM)),
    ...radome(15, 6, 7),
    ...lathe([MAST.x, 0, MAST.z], [0, 1, 2, 3, 4, 5, 6].map((i) => [(MAST.height * i) / 6 - 2, 1.6 - 0.22 * i]), (band) => (band % 2 ? CREAM : RED), 4),
    ...moved(house([13, 4.5, 6], 0x5a6288, RED), { x: -9, z: 14, heading: -0.3 }),
  ],
  turning: { facets: dish, rate: 0.22 },
  animate: (air, time) => beacon(air, at(MAST.x, MAST.height - 1, MAST.z), time),
  outbuilding: () => [...house([7, 3.4, 4.5], CREAM, RED), ...radome(7, 0, 2.6)],
  outbuildingRoom: 3000,
};
