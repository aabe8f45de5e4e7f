import { cos, sin } from "hangtime/vehicles";
import type { Mode, Pose } from "../core/mode.ts";
import { roverAutopilot } from "./autopilot.ts";
import { courseSchema, type RoverSetup, setupFields } from "./course.ts";
import { ROVER_COURSES } from "./courses.ts";
import { generateRover } from "./generate.ts";
import { createRoverRun, type RoverRun } from "./run.ts";
import { ROVER_SEARCH } from "./search.ts";

export const rover: Mode<RoverSetup, RoverRun> = {
  id: "rover",
  courses: ROVER_COURSES,
  courseSchema,
  setupFields,
  search: ROVER_SEARCH,
  generate: generateRover,
  create: createRoverRun,
  autopilot: roverAutopilot,
  pose({ rules, player }: RoverRun): Pose {
    const { x, y, z, speed, airborne, heading } = rules.ledger(player);
    return { x, y, z, speed, airborne, heading };
  },
  enact({ stores: { Transform, Airborne, Rover, RoverStats }, player }: RoverRun, { x, y, z }): void {
    Rover.speed[player] = x * sin(Transform.heading[player]) + z * cos(Transform.heading[player]);
    Rover.vy[player] = y;
    Airborne.seconds[player] = Math.max(0, RoverStats.hopSpeed[player] - y) / RoverStats.gravity[player];
  },
  summary: ({ rules, player }: RoverRun): object => ({ ledger: rules.ledger(player) }),
};
