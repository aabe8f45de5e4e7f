export { type HoverStyle, hoverAutopilot } from "./autopilot.ts";
export { BUOY_RADIUS, buoysOf, type CircuitGate, gatesAround } from "./circuit.ts";
export type { Gate, HoverCourse, HoverSetup, Weather } from "./course.ts";
export { lapsOf } from "./course.ts";
export { nextGate, placeInRace } from "./laps.ts";
export { hover } from "./mode.ts";
export { createHoverRun, type HoverOptions, type HoverRun } from "./run.ts";
