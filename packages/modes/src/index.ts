export * from "./bmx/index.ts";
export { type Axis, type Button, type Command, type Input, toCommand, toInput } from "./command.ts";
export { dailySeed, generatedCourse } from "./generated.ts";
export * from "./hover/index.ts";
export type { HeldInput } from "./inputs.ts";
export { LIMITS } from "./limits.ts";
export type {
  Autopilot,
  BuiltInCourse,
  Course,
  Mode,
  Placement,
  Pose,
  Run,
  RunEvent,
  RunOptions,
  RunStores,
  Setup,
} from "./mode.ts";
export { advance, elapsedTicks, isFinished, play } from "./play.ts";
export type { Race, RaceEvent } from "./race.ts";
export { builtInCourses, MODES } from "./registry.ts";
export * from "./replay/index.ts";
export * from "./rover/index.ts";
export { readCourse, readScenario, type Scenario } from "./scenario.ts";
export * from "./solver/index.ts";
export { InputError } from "./validate.ts";
