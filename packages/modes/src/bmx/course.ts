import { BMX_STATS, type BmxTuning, findGroundFault, type GroundPoint } from "hangtime/vehicles";
import * as v from "valibot";
import type { Course, Setup } from "../core/mode.ts";
import { findSplitFault } from "../core/splits.ts";
import {
  coordinate,
  courseHeader,
  fields,
  listOf,
  noFault,
  numbers,
  speed,
  statOverrides,
} from "../formats/schemas.ts";
import { BMX_VERSIONS } from "./versions.ts";

export const LIGHTS = ["dusk", "dawn", "night"] as const;
export type Light = (typeof LIGHTS)[number];

export interface BmxCourse extends Course {
  mode: "bmx";
  ground: readonly GroundPoint[];
  /** Rising x, each with enough run-up to go on from rest. */
  checkpoints?: readonly number[];
  /** With none, the course is a free ride. */
  finish?: number;
  /** The time of day. It changes only the picture. */
  light?: Light;
}

export interface BmxSetup extends Setup<BmxCourse> {
  stats?: BmxTuning;
  start?: { x?: number; speed?: number };
}

export const courseSchema: v.GenericSchema<unknown, BmxCourse> = v.pipe(
  fields({
    ...courseHeader("bmx", BMX_VERSIONS),
    ground: listOf(numbers("[x, y] or [x, y, round]", 2, 3)),
    checkpoints: v.optional(listOf(coordinate)),
    finish: v.optional(coordinate),
    light: v.optional(v.picklist(LIGHTS)),
  }),
  noFault(({ ground, checkpoints, finish = Infinity }) => {
    const fault = findGroundFault(ground);
    if (fault) return { at: ["ground", fault.index], cause: fault.cause };
    const start = ground[0][0];
    if (finish <= start)
      return { at: ["finish"], cause: `${finish} is not past the first point, at ${start}` };
    return findSplitFault({ checkpoints, start, finish }, "the first point and the finish");
  }),
);

const onlyZero = v.optional(v.literal(0, "a BMX rides along x, so this can only be 0"));

export const setupFields: v.ObjectEntries = {
  stats: v.optional(statOverrides(BMX_STATS)),
  start: v.optional(
    fields({ x: v.optional(coordinate), speed: v.optional(speed), z: onlyZero, heading: onlyZero }),
  ),
};
