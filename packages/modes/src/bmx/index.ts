export { worldAt } from "./air/stream.ts";
export { type BmxSkills, bmxAutopilot } from "./autopilot.ts";
export {
  type BmxCourse,
  type BmxSetup,
  LANDMARKS,
  type Landmark,
  type Light,
  WORLDS,
  type World,
} from "./course.ts";
export { bmx } from "./mode.ts";
export { type BmxOptions, type BmxRun, createBmxRun } from "./run.ts";
export { LOOP_POINTS, pointsFor, type ScoreEvent } from "./score.ts";
export { distanceOf, STORM_LAG } from "./storm.ts";
export { groundOf } from "./terrain.ts";
