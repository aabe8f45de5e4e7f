// Where the crags, plants and buildings of a circuit's islands stand. All of them are within the islands' cliffs.
import { createLand, type HoverCourse, type Island, type Land } from "hangtime/modes";
import { lerp, TAU } from "hangtime/vehicles";
import { randomAt, seedAt } from "../../../render/noise.ts";
import type { Coast } from "./coasts.ts";
import { onSpoke, SHELF, spokesOf } from "./outline.ts";
import { wearOf } from "./shapes.ts";

/** A place on the ground, and a number from 0 to 1 that is its own. */
export interface Spot {
  x: number;
  y: number;
  z: number;
  heading: number;
  luck: number;
}

/** A small island of its own, which stands at the height `foot` (m). */
export interface Crag extends Island {
  foot: number;
}

/** The most of each on one island. */
const MOST = { crags: 26, spots: 40 };

/** They are taller on taller islands, and leave the landmark its room. */
export function cragsOf({ islands = [], landmark }: HoverCourse, coast: Coast): Crag[] {
  const crags = islands.flatMap((island) => {
    const usual = Math.min(coast.cragRadius, 0.5 * island.radius);
    const spokes = spokesOf(island, usual);
    const count = Math.min(
      Math.round((TAU * island.radius + 2 * island.length) / (2.2 * usual + 4)),
      MOST.crags,
    );
    return Array.from({ length: count }, (_, i) => {
      const luck = (salt: number): number => randomAt(seedAt(island) + 7 * i, salt);
      const radius = usual * lerp(0.6, 1.35, luck(1));
      // Half of them buttress the cliff, from the water up.
      const isButtress = i % 2 === 0;
      const out = isButtress
        ? island.radius - radius
        : Math.max(0, island.radius - radius - wearOf(island.radius, island.cliff)) * luck(2);
      const [x, , z] = onSpoke(spokes[Math.floor(luck(3) * spokes.length)], out, 0);
      const groundAt = (reach: number): number =>
        lerp(island.height, island.cliff, (reach / island.radius) ** 2);
      const rise = coast.cragHeight * radius * (0.25 + luck(4) ** 2) * Math.min(1.6, island.height / 14);
      const height = isButtress ? island.cliff * lerp(0.5, 1.2, luck(2)) + 0.5 * rise : groundAt(out) + rise;
      const foot = isButtress ? -2 : groundAt(out + radius) - 2;
      return { x, z, heading: TAU * luck(5), length: 0, radius, cliff: height, height, foot };
    });
  });
  return crags.filter((crag) => isClearOf(landmark, crag));
}

/** About one for each `room` (m²) of the islands' tops, where no crag stands. */
export function spotsOf(
  { islands = [], landmark }: HoverCourse,
  land: Land,
  crags: Island[],
  room: number,
): Spot[] {
  const rocks = createLand({ islands: crags });
  const spots = islands.flatMap((island) => {
    const { radius, length } = island;
    const spokes = spokesOf(island, 3);
    const count = Math.min(Math.ceil((radius * (Math.PI * radius + 2 * length)) / room), MOST.spots);
    return Array.from({ length: count }, (_, i) => {
      const luck = (salt: number): number => randomAt(seedAt(island) + 13 * i, salt + room);
      const spoke = spokes[Math.floor(luck(1) * spokes.length)];
      const [x, , z] = onSpoke(spoke, Math.max(0, radius - 4) * luck(2) ** 0.35, 0);
      return { x, y: land.heightAt(x, z), z, heading: Math.atan2(spoke.outX, spoke.outZ), luck: luck(3) };
    });
  });
  return spots.filter((spot) => !rocks.kindAt(spot.x, spot.z) && isClearOf(landmark, spot));
}

/** Places on the dry sand of the sandbars that stand alone, and are not an island's beach. */
export function dunesOf({ sandbars = [], islands = [] }: HoverCourse, land: Land): Spot[] {
  const bare = sandbars.filter((bar) => !islands.some(({ x, z }) => x === bar.x && z === bar.z));
  const spots = bare.flatMap((bar) =>
    spokesOf(bar, 2.5).map((spoke, i) => {
      const luck = randomAt(seedAt(bar), i);
      const [x, , z] = onSpoke(spoke, (bar.radius - SHELF) * (1 - luck ** 2), 0);
      return { x, y: land.heightAt(x, z), z, heading: i, luck: randomAt(i, 0) };
    }),
  );
  return spots.filter(({ x, z }) => land.kindAt(x, z) === "sandbar");
}

function isClearOf(landmark: HoverCourse["landmark"], { x, z }: { x: number; z: number }): boolean {
  return !landmark || Math.hypot(x - landmark.x, z - landmark.z) > landmark.size + 2;
}
