// The land that a circuit runs between, placed where its lines leave room.
import { nextRandom, type Random, randomBetween } from "hangtime/sim";
import { lerp } from "hangtime/vehicles";
import { gapTo } from "./land.ts";
import type { Island, Path, SeaLandmark, Strip } from "./layout.ts";
import { spaced } from "./legs.ts";
import { from, type Place, type Plan } from "./plan.ts";

/** The water that is left between a line and an island, more in a swell, where bikes are thrown about, and by a buoy (m). */
const CLEAR = { calm: 17, swell: 30, buoy: 10 };
/** A beach reaches this far past its island (m). */
const BEACH = 9;
/** No island stands this near the landmark's, or its approach, so that it can be seen (m). */
const VIEW = 25;
const APPROACH = [0, 40, 80, 120];
const LEAST_RADIUS = 7;

/** How far the nearest of the circuit's lines is from a strip, less the room that it needs (m). */
export function createRoom({ line, shortcuts, swells, gates }: Plan): (strip: Strip) => number {
  const paths: Path[] = [[...line, line[0]], ...shortcuts.map((shortcut) => shortcut.line)];
  const marks = paths
    .flatMap(spaced)
    .filter((_, i) => i % 2 === 0)
    .map(([x, z]) => {
      const isRough = swells.some((swell) => gapTo({ ...swell, heading: 0, length: 0 }, x, z) < 0);
      return { x, z, clear: isRough ? CLEAR.swell : CLEAR.calm };
    });
  for (const gate of gates)
    for (const side of [-1, 1]) marks.push({ ...from(gate, 0, (side * gate.width) / 2), clear: CLEAR.buoy });
  return (strip) =>
    marks.reduce((least, { x, z, clear }) => Math.min(least, gapTo(strip, x, z) - clear), Infinity);
}

/** `land` is the share of the shore that has any, and `relief` the height of the tallest island (m). */
export function addScenery(
  plan: Plan,
  random: Random,
  shore: readonly Place[],
  { land, relief, landmark }: { land: number; relief: number; landmark: SeaLandmark },
): void {
  const roomFor = createRoom(plan);
  const { x, z, size: reach } = landmark;
  addIsland(plan, { x, z, heading: 0, length: 0, radius: reach, cliff: 5, height: 6 }, true);
  const views = APPROACH.map((ahead) => from(landmark, ahead));
  for (const place of shore) {
    for (const side of [-1, 1]) {
      const size = nextRandom(random);
      const radius = lerp(12, 38, size);
      const aside = side * (radius + CLEAR.calm + randomBetween(random, 2, 22));
      const middle = from(place, 0, aside, randomBetween(random, -0.35, 0.35));
      const strip = { ...middle, length: randomBetween(random, 10, 60), radius };
      strip.radius += Math.min(
        0,
        roomFor(strip),
        ...views.map((view) => gapTo(strip, view.x, view.z) - reach - VIEW),
      );
      if (nextRandom(random) > land || strip.radius < LEAST_RADIUS) continue;
      const height = 6 + relief * size * (strip.radius / 38);
      addIsland(plan, { ...strip, cliff: Math.max(5, 0.4 * height), height }, size < 0.6);
    }
  }
}

function addIsland(plan: Plan, island: Island, hasBeach: boolean): void {
  const { x, z, heading, length, radius } = island;
  plan.islands.push(island);
  if (hasBeach) plan.sandbars.push({ x, z, heading, length, radius: radius + BEACH });
}
