export { type RoverHabits, roverAutopilot } from "./autopilot.ts";
export type { RoverCourse, RoverSetup } from "./course.ts";
export { rover } from "./mode.ts";
export { createRoverRun, type RoverOptions, type RoverRun } from "./run.ts";
export {
  createTank,
  createTankRules,
  type RoverLedger,
  TANK_STATS,
  type Tank,
  type TankRules,
  type TankTuning,
} from "./tank.ts";
