export { createLand, type Land, type LandKind, SEA_BED } from "./air/land.ts";
export type {
  Arch,
  Island,
  Ramp,
  SeaLandmark,
  SeaLayout,
  Shortcut,
  Strip,
  Swell,
  Wall,
} from "./air/layout.ts";
export { HOVER_RIDERS } from "./air/search.ts";
export { createWater, swellTerms } from "./air/water.ts";
export { hoverAutopilot } from "./autopilot.ts";
export { BUOY_RADIUS, buoysOf, type CircuitGate, gatesAround } from "./circuit.ts";
export {
  DIFFICULTIES,
  type Difficulty,
  type Gate,
  type HoverCourse,
  type HoverSetup,
  lapsOf,
  type Weather,
} from "./course.ts";
export { HOVER_CUPS } from "./cups.ts";
export { nextGate } from "./laps.ts";
export { hover } from "./mode.ts";
export { HOVER_RIVALS } from "./roster.ts";
export { createHoverRun, type HoverOptions, type HoverRun } from "./run.ts";
export type { HoverStyle } from "./style.ts";
export { bikeStatsOn } from "./versions.ts";
