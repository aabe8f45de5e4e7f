import {
  BIKE_STATS,
  HOVER_BIKE_NAMES,
  type HoverBikeName,
  type HoverStart,
  type HoverTune,
  type Post,
  type Wave,
} from "hangtime/vehicles";
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import type { Course, Setup } from "../core/mode.ts";
import {
  between,
  coordinate,
  courseHeader,
  fields,
  listOf,
  noFault,
  numbers,
  speed,
  statOverrides,
  wholeBetween,
} from "../formats/schemas.ts";
import type { SeaLayout } from "./air/layout.ts";
import { findSeaFault, seaFields } from "./air/schema.ts";
import { HOVER_VERSIONS } from "./versions.ts";

/** m. */
const LARGEST_ROCK = 30;

export const WEATHERS = ["morning", "noon", "sunset", "storm"] as const;
export type Weather = (typeof WEATHERS)[number];

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Every wave costs every probe a sine on every tick, and the picture has to draw the same sum. */
const MOST_WAVES = 16;
const MOST_LAPS = 10_000;
const DEFAULT_LAPS = 3;

/** Two buoys, `width` apart, to be passed between in the direction of `heading`. */
export interface Gate {
  x: number;
  z: number;
  heading: number;
  width: number;
}

export interface HoverCourse extends Course, SeaLayout {
  mode: "hover";
  waves?: readonly Wave[];
  /** In order. The last is the line that ends each lap. With none, the course is a free ride. */
  gates?: readonly Gate[];
  laps?: number;
  rocks?: readonly Post[];
  /** How hard the rivals try, from 0 to 1, in a classic race that names no difficulty. */
  rivalSkill?: number;
  /** It changes only the picture. */
  weather?: Weather;
}

export interface HoverSetup extends Setup<HoverCourse>, HoverTune {
  /** Each seat's bike. A seat that it does not reach rides `bike`. */
  bikes?: readonly HoverBikeName[];
  /** Adds the bikes that no seat rides, driven by the autopilot. */
  rivals?: boolean;
  /** How well they ride. Left out, it is `normal` on the air tune, and the course's `rivalSkill` on the classic one. */
  difficulty?: Difficulty;
  stats?: HoverTune["stats"];
  start?: HoverStart;
}

export function lapsOf({ laps = DEFAULT_LAPS }: HoverCourse): number {
  return laps;
}

export function difficultyOf({ course, difficulty }: HoverSetup): Difficulty | undefined {
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty))
    throw new RangeError(`difficulty is ${difficulty}. Give one of ${DIFFICULTIES.join(", ")}.`);
  return difficulty ?? (course.tune === "air" ? "normal" : undefined);
}

const wave = fields({
  length: between(0.1, LIMITS.coordinate),
  amplitude: between(0, 100),
  speed: between(-1000, 1000),
  direction: coordinate,
});
const gate = fields({
  x: coordinate,
  z: coordinate,
  heading: coordinate,
  width: between(3, LIMITS.coordinate),
});
const rock = v.pipe(
  numbers("[x, z, radius]", 3),
  noFault(([, , radius]) =>
    radius > 0 && radius <= LARGEST_ROCK
      ? undefined
      : { at: [2], cause: `a radius is above 0 and at most ${LARGEST_ROCK}, not ${radius}` },
  ),
);

export const courseSchema: v.GenericSchema<unknown, HoverCourse> = v.pipe(
  fields({
    ...courseHeader("hover", HOVER_VERSIONS),
    waves: v.optional(listOf(wave, MOST_WAVES)),
    gates: v.optional(listOf(gate)),
    laps: v.optional(wholeBetween(1, MOST_LAPS)),
    rocks: v.optional(listOf(rock)),
    rivalSkill: v.optional(between(0, 1)),
    weather: v.optional(v.picklist(WEATHERS)),
    ...seaFields,
  }),
  noFault((course) => findSeaFault(course)),
  noFault(({ gates = [], rocks = [] }) => {
    const count = gates.length + rocks.length;
    return count > LIMITS.objects
      ? { at: ["rocks"], cause: `${count} gates and rocks is past the limit of ${LIMITS.objects}` }
      : undefined;
  }),
);

export const setupFields: v.ObjectEntries = {
  bike: v.optional(v.picklist(HOVER_BIKE_NAMES)),
  bikes: v.optional(listOf(v.picklist(HOVER_BIKE_NAMES), LIMITS.seats)),
  rivals: v.optional(v.boolean()),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  stats: v.optional(statOverrides(BIKE_STATS)),
  start: v.optional(
    fields({
      x: v.optional(coordinate),
      z: v.optional(coordinate),
      heading: v.optional(coordinate),
      speed: v.optional(speed),
      meter: v.optional(between(0, 1)),
      height: v.optional(between(0, LIMITS.coordinate)),
    }),
  ),
};
