export { type HoverStyle, hoverAutopilot } from "./autopilot.ts";
export { BUOY_RADIUS, buoysOf, type Circuit, type CircuitGate, gatesAround } from "./circuit.ts";
export { type Gate, type HoverCourse, type HoverSetup, lapsOf, type Weather } from "./course.ts";
export { hover } from "./mode.ts";
export { nextGate, placeInRace } from "./rules.ts";
export { createHoverRun, type HoverOptions, type HoverRun } from "./run.ts";
