export { type HoverStyle, hoverAutopilot } from "./autopilot.ts";
export { BUOY_RADIUS, buoysOf, type CircuitGate, gatesAround } from "./circuit.ts";
export { type Gate, type HoverCourse, type HoverSetup, lapsOf, type Weather } from "./course.ts";
export { nextGate } from "./laps.ts";
export { hover } from "./mode.ts";
export { createHoverRun, type HoverOptions, type HoverRun } from "./run.ts";
