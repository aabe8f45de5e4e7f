export { type HoverStyle, hoverAutopilot } from "./autopilot.ts";
export type { Gate, HoverCourse, HoverSetup, Weather } from "./course.ts";
export { hover } from "./mode.ts";
export { createHoverRun, type HoverOptions, type HoverRun } from "./run.ts";
