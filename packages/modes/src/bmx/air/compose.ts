import type { BmxCourse, Landmark, Light, World } from "../course.ts";
import { type Beat, layBeat } from "./features.ts";
import { createTrack, endOf, geometryOf, lay, ride } from "./track.ts";

/** An air course as a list of features. */
export interface Recipe {
  name: string;
  world: World;
  light: Light;
  /** It stands by the flight of one of the beats, counting from 0. */
  landmark: [kind: Landmark, beat: number];
  /** The slope down from the start (units). */
  runUp?: number;
  beats: readonly Beat[];
}

/** A built-in course. */
export type Design = Recipe & { id: string; blurb: string };

const RUN_UP_GRADE = 0.1;
/** The flat before the finish, and after it (units). */
const FLAT = { toFinish: 260, beyond: 1600 };

export function composeCourse({
  name,
  world,
  light,
  landmark: [kind, at],
  runUp = 520,
  beats,
}: Recipe): BmxCourse & { name: string } {
  const track = createTrack(0, 0, 0, 0);
  ride(track, 140, 0);
  ride(track, runUp, -RUN_UP_GRADE * runUp);
  const flights = beats.map((beat) => layBeat(track, beat));
  const finish = endOf(track)[0] + FLAT.toFinish;
  lay(track, FLAT.toFinish + FLAT.beyond, 0);
  return {
    mode: "bmx",
    name,
    tune: "air",
    world,
    light,
    landmark: { kind, x: flights[at] },
    ...geometryOf(track),
    finish,
  };
}
