import { generatedCourse, MODES } from "../index.ts";

/** `ID/RULES` for every built-in course, and one from each generator, since a link names either by its id alone. */
export const GOLDEN_KEYS = MODES.flatMap((mode) =>
  [...mode.courses.map(({ id }) => id), ...mode.kinds.map((kind) => generatedCourse(mode, 1, kind).id)].map(
    (id) => `${id}/${mode.rules}`,
  ),
);
