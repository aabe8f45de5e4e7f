import { type Relief, ROVER_STATS, type RoverTuning } from "hangtime/vehicles";
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import type { Course, Setup } from "../core/mode.ts";
import { findSplitFault } from "../core/splits.ts";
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
} from "../formats/schemas.ts";
import type { MoonLayout } from "./air/layout.ts";
import { findMoonFault, moonFields } from "./air/schema.ts";
import { TANK_STATS, type TankTuning } from "./tank.ts";
import { ROVER_VERSIONS } from "./versions.ts";

/** In metres. It follows its `path`, or with none is a corridor along +z from z = 0. */
export interface RoverCourse extends Course, MoonLayout {
  mode: "rover";
  /** How far along the base is. With none, the course is a free ride. */
  length?: number;
  /** With none, there is no rim. */
  halfWidth?: number;
  cans?: readonly (readonly number[])[];
  craters?: readonly (readonly number[])[];
  boulders?: readonly (readonly number[])[];
  /** Rising distances along the route. They give split times. */
  checkpoints?: readonly number[];
  /** With none, the ground is flat. */
  relief?: Relief;
  /** In the tank at the start. */
  fuel?: number;
}

export interface RoverSetup extends Setup<RoverCourse> {
  stats?: RoverTuning & TankTuning;
  start?: { x?: number; z?: number; heading?: number; speed?: number; fuel?: number };
}

const size = v.pipe(
  coordinate,
  v.gtValue(0, (issue) => `${issue.received} is not above 0`),
);
const fuel = between(0, TANK_STATS.tankSize.max);
const aboveZero = noFault((values: number[]) => {
  const at = values.findIndex((value, i) => i >= 2 && value <= 0);
  return at < 0
    ? undefined
    : { at: [at], cause: `a ${at === 2 ? "radius" : "height"} of ${values[at]} is not above 0` };
});

export const courseSchema: v.GenericSchema<unknown, RoverCourse> = v.pipe(
  fields({
    ...courseHeader("rover", ROVER_VERSIONS),
    length: v.optional(size),
    halfWidth: v.optional(size),
    cans: v.optional(listOf(numbers("[x, z] or [x, z, y]", 2, 3))),
    craters: v.optional(listOf(v.pipe(numbers("[x, z, radius]", 3), aboveZero))),
    boulders: v.optional(
      listOf(v.pipe(numbers("[x, z, radius] or [x, z, radius, height]", 3, 4), aboveZero)),
    ),
    checkpoints: v.optional(listOf(coordinate)),
    relief: v.optional(fields({ height: between(0, 1000), wavelength: between(1, LIMITS.coordinate) })),
    fuel: v.optional(fuel),
    ...moonFields,
  }),
  noFault((course) => {
    let objects = 0;
    for (const list of ["cans", "craters", "boulders"] as const) {
      objects += course[list]?.length ?? 0;
      if (objects > LIMITS.objects)
        return { at: [list], cause: `${objects} objects in all is past the limit of ${LIMITS.objects}` };
    }
    const { checkpoints, length: finish } = course;
    return (
      findSplitFault({ checkpoints, start: 0, finish }, "the start and the base") ?? findMoonFault(course)
    );
  }),
);

export const setupFields: v.ObjectEntries = {
  stats: v.optional(statOverrides({ ...ROVER_STATS, ...TANK_STATS })),
  start: v.optional(
    fields({
      ...v.entriesFromList(["x", "z", "heading"], v.optional(coordinate)),
      speed: v.optional(speed),
      fuel: v.optional(fuel),
    }),
  ),
};
