import { mix } from "../../../render/colour.ts";
import { randomAt } from "../../../render/noise.ts";
import { type Facet, plate, ringOf, type Vector, withTraits } from "../../../render/world/facets.ts";
import { crumpled } from "../land/outline.ts";
import { INK } from "../palette.ts";
import { at, type Landmark, smoke } from "./parts.ts";

// biome-ignore format: the height and the radius of each ring
const PROFILE = [[-2, 60], [5, 49], [13, 38], [23, 28], [34, 20], [46, 14]];
const RIM = 46;
const [HOT, COOLING] = [0xffd04a, 0xf0381e];

/** It has a ridge and a gully for each two `sides`. */
function cone(strata: readonly number[], sides: number): Facet[] {
  const rings = PROFILE.map(([y, radius], band) =>
    ringOf(sides, (cos, sin) => [sin, 0, cos]).map(([sin, , cos], side): Vector => {
      const reach = radius * (1 - 0.1 * (side % 2) - 0.09 * randomAt(band, side));
      return [reach * sin, y * (1 - 0.07 * randomAt(side, band) - 0.03 * (side % 2)), reach * cos];
    }),
  );
  // Lava runs down the gullies, which are the odd sides.
  const stream = (side: number, bands: number): Facet[] => {
    const bank = (band: number, way: number): Vector => {
      const [middle, ridge] = [rings[band][side], rings[band][(side + way + sides) % sides]];
      const share =
        band === PROFILE.length - 1 - bands ? 0.02 : 0.08 + 0.04 * band + 0.24 * randomAt(band, side + way);
      const [x, y, z] = middle.map((value, axis) => value + share * (ridge[axis] - value));
      return [1.01 * x, y + 0.4, 1.01 * z];
    };
    return Array.from({ length: bands }, (_, i) => {
      const band = PROFILE.length - 1 - i;
      return plate(
        mix(HOT, COOLING, 0.3 + i / 4),
        bank(band, -1),
        bank(band, 1),
        bank(band - 1, 1),
        bank(band - 1, -1),
      );
    });
  };
  const lava = Array.from({ length: sides / 2 }, (_, i) => stream(2 * i + 1, [5, 2, 5, 3][i % 4])).flat();
  return [
    ...crumpled(rings, (band, side) =>
      mix(strata[band % strata.length], INK, 0.1 * band + 0.15 * randomAt(side, band)),
    ),
    ...withTraits([...lava, plate(HOT, ...ringOf(8, (cos, sin) => [13 * sin, RIM - 5, 13 * cos]))], {
      glows: true,
    }),
  ];
}

export const VOLCANO: Landmark = {
  size: 60,
  bulk: { radius: 52, cliff: 8, height: RIM },
  facets: ({ strata }) => cone(strata, 30),
  animate(air, time): void {
    smoke(air, at(0, RIM - 2, 0), time, [120, 34], [0xff7040, 0x4a4258]);
    air.add(at(0, RIM + 2, 0), 30, COOLING, 0.75, { softness: 1, glow: 1 });
    for (let i = 0; i < 14; i++) {
      const throws = 0.3 * time + i / 14;
      const age = throws % 1;
      const [east, north, up] = [1, 2, 3].map((salt) => randomAt(i + 14 * Math.floor(throws), salt) - 0.5);
      const bomb = at(70 * east * age, RIM - 4 + (130 + 60 * up) * age - 130 * age * age, 70 * north * age);
      air.add(bomb, 1.1, mix(HOT, COOLING, age), 3 * (1 - age), { glow: 0.6 });
    }
  },
  // Small cones on the other islands, since a lap that circles this one sees only its flank.
  outbuilding: ({ strata }) =>
    cone(strata, 8).map((facet) => ({
      ...facet,
      corners: facet.corners.map(([x, y, z]) => [0.17 * x, 0.32 * y - 3, 0.17 * z]),
    })),
  outbuildingRoom: 3600,
};
