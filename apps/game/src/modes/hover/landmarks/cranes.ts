import { CREAM } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import { box, type Facet, moved, withTraits } from "../../../render/world/facets.ts";
import { INK, LAMPLIGHT } from "../palette.ts";
import { at, beacon, CARGO, girder, house, type Landmark, RED, windows } from "./parts.ts";

/** Each crane's place, the side that its boom is on, and how far that is raised (rad). */
// biome-ignore format: a table
const CRANES_AT = [[-17, 12, -1, 0], [17, 6, 1, 0], [-2, -18, 1, 0.95]];
const [GANTRY, APEX, BOOM] = [36, 58, 42];

/** Its boom reaches along +x. */
// biome-ignore format: a line for each part
function crane(raised: number, steel: number): Facet[] {
  const along = (out: number, z = 0, up = 0): [number, number, number] => [8 + out * Math.cos(raised), GANTRY + up + out * Math.sin(raised), z];
  const frame = [-5, 5].flatMap((z) => [
    ...[-8, 8].flatMap((x) => girder([x, -2, z], [x, GANTRY, z], 1.7, steel)),
    ...girder([-8, 14, z], [8, 14, z], 1.6, steel),
    ...girder([-8, 14, z], [8, GANTRY, z], 1, steel),
    ...girder([8, GANTRY, z], [6, APEX, 0], 1.2, steel),
    ...girder([-8, GANTRY, z], [6, APEX, 0], 0.8, steel),
  ]);
  return withTraits([
    ...frame,
    ...box([-6, GANTRY, 0], [28, 2.6, 10], steel),
    ...box([-12, GANTRY + 4, 0], [11, 5.5, 9], CREAM),
    ...[0, 1, 2, 3].flatMap((i) => girder(along((BOOM * i) / 4), along((BOOM * (i + 1)) / 4), 2.6, i % 2 ? CREAM : steel)),
    ...[0.5, 0.95].flatMap((share) => girder([6, APEX, 0], along(share * BOOM), 0.45, CREAM)),
    ...(raised > 0 ? [] : [...girder(along(27), along(27, 0, -13), 0.35, INK), ...box(along(27, 0, -15), [11, 4.4, 4.4], CARGO[1])]),
  ], { glows: 0.3 }).concat(windows([-12, GANTRY + 3.6, 4.6], 3, 3, 1.6));
}

function containers(columns: number, seed: number): Facet[] {
  return Array.from({ length: columns }, (_, column) =>
    Array.from({ length: 1 + Math.floor(3 * randomAt(seed, column)) }, (_, level) =>
      box(
        [9.4 * (column - (columns - 1) / 2), 1.4 + 3.8 * level, 0],
        [9, 3.7, 4],
        CARGO[Math.floor(5 * randomAt(seed + level + 1, column))],
      ),
    ),
  ).flat(2);
}

/** A container port under floodlights. */
export const CRANES: Landmark = {
  size: 36,
  bulk: { radius: 32, cliff: 12, height: 40 },
  facets: () => [
    ...CRANES_AT.flatMap(([x, z, side, raised], i) =>
      moved(crane(raised, i === 1 ? 0xf5b83a : RED), { x, z, heading: side > 0 ? 0 : Math.PI }),
    ),
    ...[26, 19, -3].flatMap((z, row) =>
      moved(withTraits(containers(4 + row, 5 * row), { glows: 0.25 }), { z }),
    ),
  ],
  animate(air, time): void {
    for (const [x, z, side, raised] of CRANES_AT) {
      beacon(air, at(x + 6 * side, APEX + 1, z), time + x);
      for (const out of raised > 0 ? [-6] : [-6, 18, 42]) {
        const lamp = at(x + side * out, GANTRY - 2, z);
        air.add(lamp, 3, LAMPLIGHT, 1, { softness: 1, glow: 1 });
        air.add(lamp, 5, LAMPLIGHT, 0.22, { tail: at(0, -26, 0), softness: 1, glow: 1 });
      }
    }
  },
  outbuilding: () => [
    ...house([11, 8, 7], 0x4a5a8a, 0xc8a898),
    ...windows([0, 2.4, 3.56], 4, 2.5),
    ...box([3.5, 11, 0], [1.2, 5, 1.2], 0x8a5a58),
  ],
  outbuildingRoom: 420,
};
