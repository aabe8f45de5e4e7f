import type { BuiltInCourse } from "../core/mode.ts";
import { gatesAround } from "./circuit.ts";
import type { HoverCourse } from "./course.ts";

// biome-ignore format: a line for each stretch of water reads better than a line for each number
export const HOVER_COURSES: readonly BuiltInCourse<HoverCourse>[] = [
  // Teaches. Wide gates, open turns, and one regular swell that is met head on along the back straight.
  {
    id: "the-lagoon",
    blurb: "Wide gates and one gentle swell.",
    course: {
      mode: "hover",
      name: "The Lagoon",
      weather: "morning",
      laps: 3,
      rivalSkill: 0,
      waves: [
        { length: 42, amplitude: 1.1, speed: 8.1, direction: 0.1 },
        { length: 16, amplitude: 0.06, speed: 5, direction: 0.45 },
      ],
      gates: gatesAround([
        [0, 80], [6, 150], [56, 196], [110, 150],
        [116, 70], [116, -10],
        [108, -80], [56, -118], [6, -70], [0, 14],
      ], 26),
      rocks: [[58, 140, 12], [50, 118, 5], [60, -50, 9], [-42, 110, 7], [-52, 124, 4], [160, 20, 10], [70, 246, 11]],
    },
  },
  // Short legs and hairpins, for the bikes that turn.
  {
    id: "reef-run",
    blurb: "Hairpins among the rocks. Drift them.",
    course: {
      mode: "hover",
      name: "Reef Run",
      weather: "noon",
      laps: 3,
      rivalSkill: 0.35,
      waves: [
        { length: 34, amplitude: 0.95, speed: 7.3, direction: 3 },
        { length: 29, amplitude: 0.55, speed: 6.7, direction: 0.6 },
        { length: 12, amplitude: 0.06, speed: 4.3, direction: 2.7 },
      ],
      gates: gatesAround([
        [0, 90], [-34, 134], [-68, 96],
        [-100, 62], [-132, 96],
        [-166, 132], [-200, 92], [-196, 10],
        [-156, -34], [-104, -16], [-48, -48], [0, 14],
      ], 16),
      rocks: [[-34, 98, 8], [-100, 98, 7], [-166, 96, 8], [-160, 6, 7], [-46, -8, 8], [-102, -52, 9], [36, 110, 8], [-236, 60, 10]],
    },
  },
  // Long straights into and with the swell, for the bikes that are fast.
  {
    id: "trade-winds",
    blurb: "Long swell, long straights. Aim every landing.",
    course: {
      mode: "hover",
      name: "Trade Winds",
      weather: "sunset",
      laps: 3,
      rivalSkill: 0.55,
      waves: [
        { length: 85, amplitude: 0.8, speed: 11.2, direction: 3 },
        { length: 50, amplitude: 1.3, speed: 8.6, direction: 3.25 },
        { length: 16, amplitude: 0.1, speed: 5, direction: 2.75 },
        { length: 10, amplitude: 0.07, speed: 4, direction: 3.5 },
      ],
      gates: gatesAround([
        [0, 120], [2, 230], [34, 316], [100, 342], [164, 310],
        [190, 220], [186, 110], [188, 0],
        [160, -84], [94, -114], [28, -82], [0, 14],
      ], 22),
      rocks: [[100, 290, 14], [232, 108, 11], [94, -62, 12], [-52, 180, 12], [-64, 204, 6], [60, 120, 16], [40, 410, 15]],
    },
  },
  // Two swells that cross, so that no two crests are alike.
  {
    id: "the-maelstrom",
    blurb: "A crossing sea in a storm. Hang on.",
    course: {
      mode: "hover",
      name: "The Maelstrom",
      weather: "storm",
      laps: 3,
      rivalSkill: 0.8,
      waves: [
        { length: 90, amplitude: 1.5, speed: 11.9, direction: 3.3 },
        { length: 52, amplitude: 1.5, speed: 9, direction: 2.9 },
        { length: 41, amplitude: 0.75, speed: 8, direction: 1.3 },
        { length: 14, amplitude: 0.14, speed: 4.7, direction: 2.4 },
      ],
      gates: gatesAround([
        [0, 100], [-14, 180], [-64, 216], [-116, 186],
        [-140, 130], [-196, 112], [-240, 70], [-220, 10],
        [-160, -10], [-116, -52], [-62, -90], [-8, -58], [0, 14],
      ], 20),
      rocks: [[-62, 168, 12], [-176, 158, 11], [-190, 58, 13], [-58, -40, 11], [-166, -58, 9], [40, 140, 13], [-80, 70, 18]],
    },
  },
];
