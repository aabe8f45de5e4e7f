import type { BuiltInCourse } from "../../core/mode.ts";
import type { HoverCourse } from "../course.ts";
import { composeCircuit, type Recipe } from "./compose.ts";

// biome-ignore format: a line for each turn
const RECIPES: readonly (Recipe & { id: string; blurb: string })[] = [
  {
    id: "lighthouse-bay", name: "Lighthouse Bay", blurb: "A ramp, a reef, rollers and a spit of sand, one at a time.",
    light: "morning", coast: "palms", landmark: ["lighthouse", 0, 18], land: 0.6, relief: 24, seed: 1,
    turns: [
      [0, 240, 44, "reef", 0.3],
      [270, 240, 42, "rollers"],
      [280, 0, 40, "spit", 0, -1],
      [10, -110, 34, "calm"],
      [0, -40, 60, "ramp", 0.3],
    ],
  },
  {
    id: "dry-dock", name: "Dry Dock", blurb: "Hairpins between the quays. Drift them.",
    light: "night", coast: "basalt", landmark: ["cranes", 0, 30], land: 0.35, relief: 8, seed: 2,
    turns: [
      [0, 200, 26, "calm"],
      [-75, 200, 26, "canal", 0.5],
      [-75, 70, 26, "calm"],
      [-150, 70, 26, "reef", 0.2],
      [-150, 270, 26, "calm"],
      [-235, 270, 28, "leap", 0.3, 1],
      [-235, -40, 30, "canal", 1],
      [0, -40, 28, "ramp", 0.5],
    ],
  },
  {
    id: "wreck-reef", name: "Wreck Reef", blurb: "Breakers on every side, and air enough for any trick.",
    light: "noon", coast: "palms", landmark: ["wreck", 1, 32], land: 0.3, relief: 14, seed: 3,
    turns: [
      [0, 260, 34, "reef", 1, -1],
      [-250, 320, 34, "reef", 0.6],
      [-290, 60, 36, "needle", 0.3, 1],
      [0, -60, 30, "reef", 0.5],
    ],
  },
  {
    id: "temple-rollers", name: "Temple Rollers", blurb: "A following sea. Lean down every face.",
    light: "dawn", coast: "sandstone", landmark: ["temple", 2, 26], land: 0.7, relief: 45, seed: 4,
    turns: [
      [0, 250, 40, "rollers", 1],
      [250, 330, 45, "rollers", 1, -1],
      [390, 120, 45, "spit", 1, -1],
      [170, -90, 50, "arch", 0.5],
      [0, -60, 44, "ocean", 0.2],
    ],
  },
  {
    id: "cinder-ring", name: "Cinder Ring", blurb: "Long, fast straights and ramps, round a live volcano.",
    light: "sunset", coast: "basalt", landmark: ["volcano", 0, 90], land: 0.6, relief: 50, seed: 5,
    turns: [
      [0, 240, 70, "arch", 0.2],
      [-150, 370, 80, "ramp", 1],
      [-360, 260, 70, "leap", 1, 1],
      [-330, -30, 60, "calm"],
      [-130, -130, 80, "calm"],
      [0, -50, 70, "ramp", 0.7],
    ],
  },
  {
    id: "cape-fury", name: "Cape Fury", blurb: "The open sea in a gale, and a crack in the ice.",
    light: "storm", coast: "ice", landmark: ["radar", 0, 20], land: 0.5, relief: 55, seed: 6,
    turns: [
      [0, 300, 32, "ocean", 1, -1],
      [290, 260, 36, "needle", 1, -1],
      [290, -20, 30, "calm"],
      [190, -20, 30, "calm"],
      [130, -100, 30, "calm"],
      [0, -70, 32, "ocean", 0.7],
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
