import { builtInCourses, MODES } from "../index.ts";

/** Every built-in course, and one from each generator, since a link names either by its id alone. */
export const GOLDEN_IDS = [...builtInCourses().map(({ id }) => id), ...MODES.map(({ id }) => `${id}-1`)];
