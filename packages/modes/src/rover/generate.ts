// A route is three legs and a climax. A leg is hazards to weave through, ridges to wind along, a can that may be
// worth going for, and a barrier. There are more barriers than hops, and each can be driven round, so fuel is a
// choice and never a need.
import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { lerp } from "hangtime/vehicles";
import { composeName, pick, risingDifficulty, rounded, shuffled } from "../generation/compose.ts";
import type { RoverCourse } from "./course.ts";
import { craterChain, honeycomb, wall } from "./features.ts";

/** A route so far. It ends at `z`. */
interface Draft extends Record<"cans" | "craters" | "boulders", number[][]> {
  random: Random;
  halfWidth: number;
  z: number;
}

/** Adds to the end of a route. `side` is -1 for the left and 1 for the right. Its numbers are metres. */
type Feature = (draft: Draft, side: number, difficulty: number) => void;

const FIRST_NAMES =
  "Archimedes Aristarchus Cassini Clavius Copernicus Galileo Herschel Hypatia Kepler Lovelace Messier Plato Ptolemy Somerville Tycho";
const LAST_NAMES = "Basin Bay Crossing Flats Gap Highlands Pass Plain Reach Rille Rim Scarp Traverse Valley";

/** Clear ground (m): at the start, after ridges, to swing out for a can, to line up a hop, to land one, and before the base. */
const CLEAR = { start: 45, ridges: 24, can: 22, runUp: 70, landing: 60, base: 45 };
/** The way round a barrier is this wide (m). */
const GAP = 17;
/** Room to cross the route, or to take off or land with plenty to spare (m). */
const BETWEEN_FENCES = 44;

/** Spurs of craters from each rim in turn, which reach further and come sooner as the route gets harder. */
function slalom(draft: Draft, side: number, difficulty: number): void {
  for (const way of [side, -side, side]) {
    draft.craters.push(...craterChain(way * (draft.halfWidth - 5), draft.z, way * lerp(11, 6, difficulty)));
    draft.z += lerp(46, 41, difficulty);
  }
}

/** Rows of boulders from rim to rim, each row across the gaps in the one before. */
function boulderField(draft: Draft, _: number, difficulty: number): void {
  const edge = draft.halfWidth - 3;
  const gaps = Math.round((2 * edge) / lerp(22, 17, difficulty));
  for (const offset of [0.5, 0, 0.5, 0]) {
    for (let column = offset; column <= gaps; column++)
      scatter(draft, "boulders", lerp(-edge, edge, column / gaps), 2.2);
    draft.z += 26;
  }
}

/** Two walls that close in on a gate, away from `side`. */
function funnel(draft: Draft, side: number, difficulty: number): void {
  const [gate, half] = [-side * lerp(3, 9, difficulty), lerp(11, 8.5, difficulty)];
  for (const way of [-1, 1])
    draft.boulders.push(...wall(way * (draft.halfWidth - 1), draft.z, gate + way * half, draft.z + 30));
  draft.z += 75;
}

/** Three rows of craters, with ridges that narrow and bend more tightly as the route gets harder. */
function ridges(draft: Draft, side: number, difficulty: number): void {
  const [bend, ridge] = [rounded(lerp(10.5, 9, difficulty), 1), lerp(4.2, 3.6, difficulty)];
  draft.craters.push(
    ...honeycomb((side * bend) / 2, draft.z + bend, draft.halfWidth, { rows: 3, bend, ridge }),
  );
  draft.z += 6 * bend + CLEAR.ridges;
}

/** A can off the straight line, further out as the route gets harder, with a crater on the inside of the detour. */
function offer(draft: Draft, side: number, difficulty: number): void {
  const x = side * lerp(10, draft.halfWidth - 7, difficulty);
  draft.z += CLEAR.can;
  draft.cans.push([rounded(x), rounded(draft.z)]);
  scatter(draft, "craters", x - side * lerp(23, 19, difficulty), 6.5);
  draft.z += CLEAR.runUp;
}

/** One wall, with its gap at the rim. */
function fence(draft: Draft, side: number): void {
  draft.boulders.push(...wall(-side * (draft.halfWidth - 1), draft.z, side * (draft.halfWidth - GAP)));
}

/** A chain of craters, with its gap at the rim. */
function trench(draft: Draft, side: number): void {
  draft.craters.push(
    ...craterChain(-side * (draft.halfWidth - 5), draft.z, side * (draft.halfWidth - GAP - 4)),
  );
}

/** Fences with their gaps at each rim in turn. Every second one is a hop, or a trip across the route and back. */
function chicane(draft: Draft, side: number, fences: number): void {
  for (let i = 0; i < fences; i++) {
    if (i > 0) draft.z += BETWEEN_FENCES;
    fence(draft, i % 2 === 0 ? side : -side);
  }
}

const WEAVES: readonly Feature[] = [slalom, boulderField, funnel];

export function generateRover(seed: number): RoverCourse & { name: string } {
  const random = createRandom(seed);
  const name = composeName(random, FIRST_NAMES, LAST_NAMES);
  const halfWidth = rounded(randomBetween(random, 28, 35));
  const draft: Draft = { random, halfWidth, z: CLEAR.start, cans: [], craters: [], boulders: [] };
  const weaves = shuffled(random, WEAVES);
  const checkpoints: number[] = [];

  for (const [leg, difficulty] of risingDifficulty(random, weaves.length).entries()) {
    const side = pick(random, [-1, 1]);
    weaves[leg](draft, side, difficulty);
    ridges(draft, side, difficulty);
    offer(draft, side, difficulty);
    // The first barrier is not worth a hop, but it tempts one who has just taken the can.
    if (leg === 0) trench(draft, -side);
    else chicane(draft, pick(random, [-1, 1]), 3);
    draft.z += CLEAR.landing;
    checkpoints.push(rounded(draft.z - CLEAR.landing / 3));
  }
  // A breath, round one wide crater, and then the climax, for whoever has saved the fuel.
  scatter(draft, "craters", 0, 10);
  draft.z += CLEAR.runUp;
  chicane(draft, pick(random, [-1, 1]), 5);

  const { cans, craters, boulders } = draft;
  const relief = {
    height: rounded(randomBetween(random, 2, 3), 1),
    wavelength: rounded(randomBetween(random, 280, 340)),
  };
  const length = rounded(draft.z + CLEAR.base);
  return { mode: "rover", name, length, halfWidth, fuel: 0, relief, checkpoints, cans, craters, boulders };
}

/** A hazard near `x` at the end of the route, of about this radius. */
function scatter(draft: Draft, kind: "craters" | "boulders", x: number, radius: number): void {
  const about = (value: number, spread: number): number =>
    rounded(value + randomBetween(draft.random, -spread, spread), 1);
  draft[kind].push([about(x, 2), about(draft.z, 4), about(radius, 0.7)]);
}
