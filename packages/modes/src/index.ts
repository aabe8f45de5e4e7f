export * from "./bmx/index.ts";
export {
  AXES,
  type Axis,
  BUTTONS,
  type Button,
  type Command,
  type Input,
  mergeInputs,
  NEUTRAL,
  toCommand,
  toInput,
  writeControls,
} from "./command.ts";
export { fingerprint } from "./fingerprint.ts";
export { dailySeed, generatedCourse } from "./generated.ts";
export * from "./hover/index.ts";
export { LIMITS } from "./limits.ts";
export type * from "./mode.ts";
export { advance, type Driver, driverFor, driveTick, elapsedTicks, isFinished, play } from "./play.ts";
export type { Race, RaceEvent } from "./race.ts";
export { builtInCourses, MODES } from "./registry.ts";
export * from "./replay/index.ts";
export * from "./rover/index.ts";
export {
  countTicks,
  type HeldInput,
  readCourse,
  readScenario,
  type Scenario,
  toCommands,
  toHeldInputs,
} from "./scenario.ts";
export * from "./solver/index.ts";
export { InputError, parseJson } from "./validate.ts";
