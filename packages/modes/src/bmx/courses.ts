import type { BuiltInCourse } from "../core/mode.ts";
import type { BmxCourse } from "./course.ts";
import { DAWN_COURSES } from "./courses/dawn.ts";
import { DUSK_COURSES } from "./courses/dusk.ts";
import { NIGHT_COURSES } from "./courses/night.ts";

/** From the easiest to the hardest. */
const SETS = { Dusk: DUSK_COURSES, Dawn: DAWN_COURSES, Night: NIGHT_COURSES };

export const BMX_COURSES: readonly BuiltInCourse<BmxCourse>[] = Object.entries(SETS).flatMap(
  ([set, courses]) => courses.map((course) => ({ ...course, set })),
);
