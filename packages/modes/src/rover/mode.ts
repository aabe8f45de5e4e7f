import type { Mode, Pose } from "../mode.ts";
import { roverAutopilot } from "./autopilot.ts";
import { courseSchema, type RoverSetup, setupFields } from "./course.ts";
import { ROVER_COURSES } from "./courses.ts";
import { createRoverRun, type RoverRun } from "./run.ts";

export const rover: Mode<RoverSetup, RoverRun> = {
  id: "rover",
  courses: ROVER_COURSES,
  courseSchema,
  setupFields,
  create: createRoverRun,
  autopilot: roverAutopilot,
  pose({ rules, player }: RoverRun): Pose {
    const { x, y, z, speed, airborne, heading } = rules.ledger(player);
    return { x, y, z, speed, airborne, heading };
  },
  summary: ({ rules, player }: RoverRun): object => ({ ledger: rules.ledger(player) }),
};
