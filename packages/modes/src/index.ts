export * from "./bmx/index.ts";
export * from "./command.ts";
export { LIMITS } from "./limits.ts";
export type * from "./mode.ts";
export { advance, type Driver, driverFor, driveTick, elapsedTicks, isFinished, play } from "./play.ts";
export type { Race, RaceEvent } from "./race.ts";
export { builtInCourses, MODES } from "./registry.ts";
export { countTicks, type HeldInput, readCourse, readScenario, type Scenario } from "./scenario.ts";
export { InputError, parseJson } from "./validate.ts";
