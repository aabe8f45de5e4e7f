import { CREAM, mix } from "../../../render/colour.ts";
import { box, type Facet, lathe, moved, paired, plate, withTraits } from "../../../render/world/facets.ts";
import { INK, LAMPLIGHT } from "../palette.ts";
import { at, type Landmark } from "./parts.ts";

const TIERS = 5;
const STEP = 6;
const TOP = TIERS * STEP;
const [GOLD, JADE] = [0xffc53a, 0x2aa89a];

const halfWidth = (tier: number): number => 21 - 3 * tier;

// biome-ignore format: a profile
function column(x: number, y: number, z: number, tall: number, stone: number): Facet[] {
  return lathe([x, y, z], [[-2, 1], [tall - 0.8, 0.8], [tall, 1.3]], stone, 6);
}

// biome-ignore format: a line for each part
function pyramid(stone: number): Facet[] {
  const tiers = Array.from({ length: TIERS }, (_, tier) => {
    const corner = Math.SQRT2 * halfWidth(tier);
    return lathe([0, STEP * tier, 0], [[tier ? 0 : -3, corner], [STEP - 1.6, corner - 1.4], [STEP - 1.6, corner - 0.6], [STEP - 0.5, corner - 0.6], [STEP, corner - 0.6]], (band) => (band === 2 ? JADE : mix(stone, INK, band === 0 ? 0.1 : 0)), 4);
  });
  const onStair = (x: number, share: number): [number, number, number] => [x, TOP * share, 25.5 - 16.5 * share];
  const stair = paired([
    ...Array.from({ length: 16 }, (_, i) => plate(mix(CREAM, INK, 0.3 * (i % 2)), onStair(0, i / 16), onStair(3.2, i / 16), onStair(3.2, (i + 1) / 16), onStair(0, (i + 1) / 16))),
    plate(0xd0483c, onStair(3.2, 0), onStair(4.6, 0), onStair(4.6, 1), onStair(3.2, 1)),
    plate(stone, onStair(4.6, 0), onStair(4.6, 1), [4.6, 0, 9]),
  ]);
  return [
    ...tiers.flat(),
    ...[0, 1, 2, 3].flatMap((side) => moved([...stair, ...[-6, -2].flatMap((x) => column(x, TOP, 6, 9, CREAM)), ...column(2, TOP, 6, 9, CREAM)], { heading: (side * Math.PI) / 2 })),
    ...withTraits(box([0, TOP + 4, 0], [6, 8, 6], LAMPLIGHT), { glows: true }),
    ...box([0, TOP + 10, 0], [16, 2, 16], stone),
    ...withTraits(lathe([0, TOP + 11, 0], [[0, 7], [3.5, 6.4], [6.5, 4], [8.5, 1], [15, 0.1]], GOLD, 10), { gloss: 1, glows: 0.25 }),
  ];
}

/** A stepped pyramid under a golden dome, with a fire at each corner. */
export const TEMPLE: Landmark = {
  size: 30,
  bulk: { radius: 27, cliff: 8, height: 52 },
  facets: ({ masonry }) => pyramid(mix(masonry, CREAM, 0.35)),
  animate(air, time): void {
    for (let i = 0; i < 4; i++) {
      const fire = at((i & 1 ? 1 : -1) * 16.5, 2 * STEP + 0.5, (i & 2 ? 1 : -1) * 16.5);
      const tail = at(0.4 * Math.sin(5 * time + i), 3.5 + 0.6 * Math.sin(9 * time + 2 * i), 0);
      air.add(fire, 1.7, 0xff9a30, 1, { tail, softness: 0.8, glow: 0.7 });
    }
  },
  outbuilding: () => [
    ...[8, 8, 4.5].flatMap((tall, i) => column(4 * i - 4, 0, 0, tall, CREAM)),
    ...box([-2, 8.6, 0], [7, 1.2, 2.2], CREAM),
  ],
  outbuildingRoom: 1500,
};
