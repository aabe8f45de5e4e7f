// A lap is four phrases: a straight, an open corner, a straight back, and a tight corner as its climax.
// The swell runs along the straights, so one is ridden into it and the other with it.
import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { atan2, clamp, hypot, lerp, type Post, TAU, type Wave } from "hangtime/vehicles";
import { composeName, pick, risingDifficulty, rounded } from "../generation/compose.ts";
import { gatesAround } from "./circuit.ts";
import { type HoverCourse, WEATHERS } from "./course.ts";

type Point = readonly [x: number, z: number];

/** A half turn to the right, entered at the origin along +z. Its points are in widths, and end at [1, 0]. */
interface Corner {
  /** The least and the most (m). */
  width: readonly [number, number];
  gates: readonly Point[];
  /** Where a rock marks the inside of a bend. */
  apexes: readonly Point[];
}

// biome-ignore format: a line for each corner
const OPEN_CORNERS: readonly Corner[] = [
  // A sweeper: one long drift.
  { width: [125, 170], gates: [[0, 0], [0.15, 0.36], [0.5, 0.5], [0.85, 0.36], [1, 0]], apexes: [[0.5, 0.28]] },
  // A double apex: two short ones.
  { width: [165, 195], gates: [[0, 0], [0.26, 0.27], [0.74, 0.27], [1, 0]], apexes: [[0.24, 0.06], [0.76, 0.06]] },
  // A hook, which tightens.
  { width: [125, 150], gates: [[0, 0], [0.22, 0.5], [0.68, 0.72], [1, 0.42], [1, 0]], apexes: [[0.66, 0.44]] },
];

// biome-ignore format: a line for each corner
const TIGHT_CORNERS: readonly Corner[] = [
  // A hairpin.
  { width: [76, 92], gates: [[0, 0], [0.5, 0.55], [1, 0]], apexes: [[0.5, 0.1]] },
  // A keyhole, which swings out before it turns in.
  { width: [66, 78], gates: [[0, 0], [-0.25, 0.85], [0.5, 1.55], [1.25, 0.85], [1, 0]], apexes: [[0.5, 1]] },
  // Esses: right, left, right.
  {
    width: [210, 235],
    gates: [[0, 0], [0.17, 0.23], [0.34, 0.1], [0.5, -0.02], [0.66, 0.1], [0.83, 0.23], [1, 0]],
    apexes: [[0.16, 0.06], [0.5, 0.15], [0.84, 0.06]],
  },
];

const FIRST_NAMES =
  "Albatross Amber Coral Cormorant Dolphin Driftwood Gannet Halcyon Lantern Mariner Marlin Osprey Pearl Pelican Petrel Saffron";
const LAST_NAMES = "Atoll Bank Bay Cove Firth Keys Narrows Point Reach Reef Roads Shoal Sound Strait";

/** Along z (m): the line, and where the start's straight begins and may end. */
const LINE = 14;
const STRAIGHT = { from: -45, least: 130, most: 210 };
/** At the least and the most difficulty (m). */
const GATE_WIDTH = [28, 18] as const;
/** How far the gate in the middle of the straight back may be off it (m). */
const KINK = 16;
/** How far a rock is from the way between any two gates (m). Riders run wide far more than they cut in. */
const BERTH = { apex: 13, outlying: 30 };
const OUTLYING_ROCKS = 12;
/** Waves in deep water travel at a speed that this and their length decide (m/s²). */
const SEA_GRAVITY = 9.81;

export function generateHover(seed: number): HoverCourse & { name: string } {
  const random = createRandom(seed);
  const name = composeName(random, FIRST_NAMES, LAST_NAMES);
  const hand = pick(random, [-1, 1]);
  const top = randomBetween(random, STRAIGHT.least, STRAIGHT.most);
  const far = placeCorner(random, OPEN_CORNERS, (x, z) => [hand * x, top + z]);
  const near = placeCorner(random, TIGHT_CORNERS, (x, z, width) => [hand * (width - x), STRAIGHT.from - z]);
  const [[fromX], [toX]] = [far.gates[far.gates.length - 1], near.gates[0]];
  const kink = randomBetween(random, -KINK, KINK);
  const phrases: Point[][] = [
    [[0, (LINE + top) / 2]],
    far.gates,
    [[(fromX + toX) / 2 + kink, (top + STRAIGHT.from) / 2]],
    [...near.gates, [0, LINE]],
  ];

  const points = phrases.flat().map(([x, z]): Point => [rounded(x), rounded(z)]);
  const widths = risingDifficulty(random, phrases.length).flatMap((difficulty, i) =>
    phrases[i].map(() => rounded(lerp(...GATE_WIDTH, difficulty))),
  );
  const gates = gatesAround(points, 0).map((gate, i) => ({ ...gate, width: widths[i] }));
  const outlying = Array.from({ length: OUTLYING_ROCKS }, (): Point => {
    const [x, z] = pick(random, points);
    return [x + randomBetween(random, -85, 85), z + randomBetween(random, -85, 85)];
  });
  const rocksAt = (places: Point[], berth: number): Post[] =>
    places
      .map(([x, z]): Post => [rounded(x), rounded(z), rounded(randomBetween(random, 6, 11))])
      .filter((rock) => isClearOf(points, rock, berth));
  const rocks = [
    ...rocksAt([...far.apexes, ...near.apexes], BERTH.apex),
    ...rocksAt(outlying, BERTH.outlying),
  ];

  const roughness = randomBetween(random, 0, 1);
  const between = atan2(fromX - toX, top - STRAIGHT.from) / 2;
  const waves = swell(random, between + pick(random, [0, Math.PI]), roughness);
  const weather = WEATHERS[Math.floor(roughness * WEATHERS.length)];
  const rivalSkill = rounded(lerp(0.3, 0.7, roughness), 2);
  return { mode: "hover", name, weather, laps: 3, rivalSkill, waves, gates, rocks };
}

function placeCorner(
  random: Random,
  corners: readonly Corner[],
  place: (x: number, z: number, width: number) => Point,
): Record<"gates" | "apexes", Point[]> {
  const corner = pick(random, corners);
  const width = randomBetween(random, ...corner.width);
  const scale = ([x, z]: Point): Point => place(x * width, z * width, width);
  return { gates: corner.gates.map(scale), apexes: corner.apexes.map(scale) };
}

/** The swell that throws a bike, a longer one that brings it in sets, and some chop. */
function swell(random: Random, direction: number, roughness: number): Wave[] {
  const main = randomBetween(random, 40, 52);
  return [
    [main, main * lerp(0.025, 0.029, roughness), 0.1],
    [main * randomBetween(random, 1.6, 1.9), lerp(0.2, 1.1, roughness), 0.25],
    [randomBetween(random, 12, 17), lerp(0.06, 0.12, roughness), 0.45],
  ].map(([length, amplitude, spread]) => ({
    length: rounded(length),
    amplitude: rounded(amplitude, 2),
    speed: rounded(Math.sqrt((SEA_GRAVITY * length) / TAU), 1),
    direction: rounded(direction + randomBetween(random, -spread, spread), 2),
  }));
}

function isClearOf(loop: readonly Point[], [x, z, radius]: Post, berth: number): boolean {
  return loop.every(([fromX, fromZ], i) => {
    const [toX, toZ] = loop[(i + 1) % loop.length];
    const [dx, dz] = [toX - fromX, toZ - fromZ];
    const share = clamp(((x - fromX) * dx + (z - fromZ) * dz) / (dx * dx + dz * dz), 0, 1);
    return hypot(fromX + share * dx - x, fromZ + share * dz - z) > radius + berth;
  });
}
