import { CREAM } from "../../../render/colour.ts";
import { lathe, moved, withTraits } from "../../../render/world/facets.ts";
import { INK, LAMPLIGHT } from "../palette.ts";
import { at, house, type Landmark, RED, windows } from "./parts.ts";

const LANTERN = 47;
/** The length of a beam (m). */
const BEAM = 110;

export const LIGHTHOUSE: Landmark = {
  size: 18,
  bulk: { radius: 8, cliff: 30, height: 56 },
  // biome-ignore format: a line for each part
  facets: ({ masonry }) => [
    ...lathe([0, 0, 0], [[-3, 9.5], [2.5, 9], [2.5, 7.6], [4, 7.4]], masonry, 12),
    ...lathe([0, 4, 0], [0, 1, 2, 3, 4, 5].map((i) => [7.6 * i, 6.6 - 0.56 * i]), (band) => (band % 2 ? RED : CREAM), 12),
    ...lathe([0, 41, 0], [[0, 3.8], [1.8, 5.8], [2.4, 5.8], [2.4, 3.4], [3.8, 3.4]], (band) => (band === 0 ? CREAM : INK), 12),
    ...withTraits(lathe([0, LANTERN, 0], [[-2.2, 2.9], [2.2, 2.9]], LAMPLIGHT, 12), { glows: true }),
    ...lathe([0, LANTERN + 2.2, 0], [[0, 4], [2.4, 2.2], [3.6, 0.4], [6.5, 0.1]], RED, 12),
    ...[[8, 6.2], [22, 5.2], [36, 4.2]].flatMap(([y, z]) => windows([0, y, z], 1, 0, 1.4)),
    ...moved(house([10, 4.5, 6.5], RED), { x: 10.5, z: 3, heading: 0.3 }),
  ],
  animate(air, time): void {
    const lantern = at(0, LANTERN, 0);
    air.add(lantern, 10, LAMPLIGHT, 0.8, { softness: 1, glow: 1 });
    for (const way of [-BEAM, BEAM]) {
      const tail = at(way * Math.sin(0.7 * time), 0, way * Math.cos(0.7 * time));
      air.add(lantern, 4.5, LAMPLIGHT, 0.45, { tail, softness: 1, glow: 1 });
    }
  },
  outbuilding: () => house([7, 3.6, 5], RED),
  outbuildingRoom: 2600,
};
