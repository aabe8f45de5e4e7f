export { bmxAutopilot } from "./autopilot.ts";
export type { BmxCourse, BmxSetup, Light } from "./course.ts";
export { bmx } from "./mode.ts";
export { pointsFor } from "./rules.ts";
export { type BmxOptions, type BmxRun, createBmxRun } from "./run.ts";
