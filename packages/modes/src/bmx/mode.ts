import { bmxSpeed, hypot } from "hangtime/vehicles";
import type { Mode, Pose } from "../core/mode.ts";
import { bmxAutopilot } from "./autopilot.ts";
import { type BmxSetup, courseSchema, setupFields } from "./course.ts";
import { BMX_COURSES } from "./courses.ts";
import { generateBmx } from "./generate.ts";
import { type BmxRun, createBmxRun } from "./run.ts";
import { BMX_SEARCH } from "./search.ts";

export const bmx: Mode<BmxSetup, BmxRun> = {
  id: "bmx",
  courses: BMX_COURSES,
  courseSchema,
  setupFields,
  search: BMX_SEARCH,
  generate: generateBmx,
  create: createBmxRun,
  autopilot: bmxAutopilot,
  pose: ({ stores, player }: BmxRun): Pose => ({
    x: stores.Transform.x[player],
    y: stores.Transform.y[player],
    z: 0,
    speed: bmxSpeed(stores, player),
    airborne: stores.Airborne.on[player] === 1,
    angle: stores.Transform.pitch[player],
  }),
  enact({ stores: { Bmx }, player }: BmxRun, { x, y }): void {
    Bmx.vx[player] = x;
    Bmx.vy[player] = y;
    Bmx.speed[player] = Math.sign(x) * hypot(x, y);
  },
  summary: ({ stores: { Race, Tally }, player }: BmxRun): object => ({
    score: Race.score[player],
    turns: Tally.turns[player],
    crashes: Tally.crashes[player],
  }),
};
