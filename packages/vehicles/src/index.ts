export * from "./bmx/index.ts";
export { type Column, createColumns } from "./columns.ts";
export * from "./components.ts";
export * from "./hover/index.ts";
export { approach, atan, atan2, clamp, cos, hypot, lerp, sin, TAU, wrapAngle } from "./maths.ts";
export * from "./rover/index.ts";
export { resolveStats, type Stat, type StatTable } from "./stats.ts";
export { membersOf, type System, tagAirborne } from "./system.ts";
