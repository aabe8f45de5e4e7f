export * from "./bmx/index.ts";
export {
  type Axis,
  type Button,
  type Command,
  type Input,
  mergeInputs,
  toCommand,
  toInput,
} from "./core/command.ts";
export { fingerprint } from "./core/fingerprint.ts";
export { LIMITS } from "./core/limits.ts";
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
} from "./core/mode.ts";
export {
  advance,
  type Driver,
  drive,
  driverFor,
  driveTick,
  elapsedTicks,
  isFinished,
  play,
} from "./core/play.ts";
export type { Race, RaceEvent } from "./core/race.ts";
export type { HeldInput } from "./formats/inputs.ts";
export { countTicks } from "./formats/inputs.ts";
export { readCourse, readScenario, type Scenario } from "./formats/scenario.ts";
export { InputError } from "./formats/validate.ts";
export { dailySeed, generatedCourse } from "./generation/generated.ts";
export * from "./hover/index.ts";
export { builtInCourses, MODES } from "./registry.ts";
export * from "./replay/index.ts";
export * from "./rover/index.ts";
export * from "./solver/index.ts";
