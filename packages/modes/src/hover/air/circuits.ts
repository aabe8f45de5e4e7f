import type { BuiltInCourse } from "../../core/mode.ts";
import type { HoverCourse } from "../course.ts";
import { composeCircuit, type Recipe } from "./compose.ts";

// biome-ignore format: a line for each turn
const RECIPES: readonly (Recipe & { id: string; blurb: string })[] = [
  {
    id: "lighthouse-bay", name: "Lighthouse Bay", blurb: "A ramp, a reef and a spit of sand, one at a time.",
    light: "morning", coast: "palms", landmark: ["lighthouse", 0, 18], land: 0.6, relief: 24, seed: 1,
    turns: [
      [0, 240, 44, "reef", 0.3],
      [270, 240, 42, "rollers"],
      [270, -70, 40, "spit", 0, -1],
      [0, -70, 40, "ramp", 0.3],
    ],
  },
];

export const AIR_CIRCUITS: readonly BuiltInCourse<HoverCourse>[] = RECIPES.map(
  ({ id, blurb, ...recipe }) => ({
    id,
    blurb,
    set: "Islands",
    course: composeCircuit(recipe),
  }),
);
