import { generatedCourse, hover, MODES } from "../index.ts";

/** `ID/RULES` for every built-in course, and one from each generator, since a link names either by its id alone. */
const SOLO_KEYS = MODES.flatMap((mode) =>
  [...mode.courses.map(({ id }) => id), ...mode.kinds.map((kind) => generatedCourse(mode, 1, kind).id)].map(
    (id) => `${id}/${mode.rules}`,
  ),
);

/** `ID/RULES/DIFFICULTY`. A link holds none of its rivals' inputs, so how they ride is part of the rules. */
const RACE_KEYS = [
  ["lighthouse-bay", "easy"],
  ["dry-dock", "normal"],
  ["cape-fury", "hard"],
  [hover.courses[0].id, "hard"],
].map(([id, difficulty]) => `${id}/${hover.rules}/${difficulty}`);

export const GOLDEN_KEYS = [...SOLO_KEYS, ...RACE_KEYS];
