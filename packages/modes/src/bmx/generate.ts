// A course is four phrases and a climax. A phrase is one kind of jump, repeated and growing, and then a rest.
import { createRandom, type Random, randomBetween } from "hangtime/sim";
import { BMX_STATS, clamp, lerp } from "hangtime/vehicles";
import { composeName, pick, risingDifficulty, shuffled } from "../generation/compose.ts";
import { type BmxCourse, LIGHTS } from "./course.ts";
import {
  createLayout,
  endOf,
  FULL_RUN_UP,
  type Layout,
  land,
  lay,
  rest,
  ride,
  span,
  takeOff,
} from "./layout.ts";

/** Lays one jump, of a `size` from 0 to 1. Its numbers are its shape at each end of that range (units, s). */
type Jump = (layout: Layout, size: number) => void;

const FIRST_NAMES =
  "Amber Aspen Badger Bramble Cedar Clover Copper Falcon Fox Heather Juniper Kestrel Larch Magpie Otter Rowan Sorrel Thistle Willow Wren";
const LAST_NAMES =
  "Banks Bluff Chase Dell Downs Edge Fell Gulch Heights Hollow Knoll Leap Pass Ridge Spur Trail";

/** How much each jump of a phrase grows on the one before. The rest of its size is the phrase's difficulty. */
const GROWTH = 0.14;
/** A run-up lets drag bring the fast rider down to this (units/s), within these lengths (units). */
const SETTLED_SPEED = 640;
const RUN_UP = { least: 320, most: 1100 };
/** The flat before a checkpoint, before the finish, and after it (units). */
const FLAT = { toCheckpoint: 260, toFinish: 800, beyond: 1200 };

/** Low and quick. */
function hop(layout: Layout, size: number): void {
  land(layout, takeOff(layout, 200, lerp(38, 62, size)), lerp(0.12, 0.2, size));
}

/** Straight from the lip onto the landing. */
function kicker(layout: Layout, size: number): void {
  land(layout, takeOff(layout, 250, lerp(70, 125, size)), lerp(0.22, 0.42, size));
}

function table(layout: Layout, size: number): void {
  const flight = takeOff(layout, 260, lerp(90, 135, size));
  span(layout, flight, lerp(0.45, 0.6, size));
  land(layout, flight, lerp(0.28, 0.48, size));
}

/** Up to a deck that stays up, which wins back some height. */
function stepUp(layout: Layout, size: number): void {
  land(layout, takeOff(layout, lerp(280, 340, size), lerp(100, 160, size)), 0);
}

function ledge(layout: Layout, size: number): void {
  const flight = takeOff(layout, 120, 0);
  lay(layout, 70, -lerp(50, 170, size));
  land(layout, flight, lerp(0.2, 0.35, size));
}

function gap(layout: Layout, size: number): void {
  const flight = takeOff(layout, 250, lerp(105, 145, size));
  span(layout, flight, lerp(0.7, 0.9, size), lerp(45, 70, size));
  land(layout, flight, lerp(0.35, 0.55, size));
}

/** Down into a hollow, and high out of its far side. */
function bowl(layout: Layout, size: number): void {
  ride(layout, 620, -lerp(110, 170, size));
  ride(layout, 160, 0);
  land(layout, takeOff(layout, 320, lerp(170, 230, size)), lerp(0.35, 0.5, size));
}

/** A long way down to the biggest ramp, with air for a double. */
function climax(layout: Layout, size: number): void {
  ride(layout, 900, -lerp(220, 290, size));
  ride(layout, 240, 0);
  const flight = takeOff(layout, 270, lerp(150, 175, size));
  span(layout, flight, lerp(1.3, 1.45, size), lerp(60, 80, size));
  land(layout, flight, lerp(0.5, 0.58, size));
}

const OPENERS: readonly Jump[] = [hop, kicker, table];
const MIDDLES: readonly Jump[] = [kicker, table, stepUp, ledge];
const CLOSERS: readonly Jump[] = [gap, bowl];

export function generateBmx(seed: number): BmxCourse & { name: string } {
  const random = createRandom(seed);
  const name = composeName(random, FIRST_NAMES, LAST_NAMES);
  const opener = pick(random, OPENERS);
  const middles = shuffled(random, MIDDLES).filter((jump) => jump !== opener);
  const jumps = [opener, middles[0], middles[1], pick(random, CLOSERS)];
  const layout = createLayout();

  ride(layout, FULL_RUN_UP, 0);
  rollers(layout, random);
  ride(layout, RUN_UP.least, 0);
  for (const [i, difficulty] of risingDifficulty(random, jumps.length).entries()) {
    phrase(layout, jumps[i], difficulty, jumps[i] === bowl ? 2 : pick(random, [2, 3, 3]));
    // The longest breath comes before the climax.
    if (i === jumps.length - 1) {
      runUp(layout);
      rollers(layout, random);
    }
    rest(layout, FLAT.toCheckpoint);
  }
  climax(layout, randomBetween(random, 0, 1));
  const finish = endOf(layout)[0] + FLAT.toFinish;
  lay(layout, FLAT.toFinish + FLAT.beyond, 0);
  const { ground, checkpoints } = layout;
  return { mode: "bmx", name, light: pick(random, LIGHTS), ground, checkpoints, finish };
}

function phrase(layout: Layout, jump: Jump, difficulty: number, beats: number): void {
  for (let beat = 0; beat < beats; beat++) {
    if (beat > 0) runUp(layout);
    jump(layout, difficulty * (1 - 2 * GROWTH) + GROWTH * beat);
  }
}

/** Drag takes the same speed off in each unit of distance. */
function runUp(layout: Layout): void {
  ride(layout, clamp((layout.fast - SETTLED_SPEED) / BMX_STATS.drag.default, RUN_UP.least, RUN_UP.most), 0);
}

/** A swell too gentle to throw anyone. */
function rollers(layout: Layout, random: Random): void {
  const [run, rise] = [randomBetween(random, 380, 480), randomBetween(random, 35, 60)];
  ride(layout, run, rise);
  ride(layout, run, -rise);
}
