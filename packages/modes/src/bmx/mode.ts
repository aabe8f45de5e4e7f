import { BMX_STATS, bmxSpeed, hypot, resolveStats } from "hangtime/vehicles";
import type { Mode, Pose } from "../core/mode.ts";
import { vehicleIn } from "../core/run.ts";
import { baseStats } from "../core/versions.ts";
import { findDensest, squareFor } from "../formats/crowding.ts";
import { bmxAutopilot } from "./autopilot.ts";
import { type BmxSetup, courseSchema, setupFields } from "./course.ts";
import { BMX_COURSES } from "./courses.ts";
import { generateBmx } from "./generate.ts";
import { type BmxRun, createBmxRun } from "./run.ts";
import { BMX_SEARCH } from "./search.ts";
import { BMX_VERSIONS } from "./versions.ts";

/** About a tick's travel at top speed (units). */
const CROWD_SQUARE = 4;

export const bmx: Mode<BmxSetup, BmxRun> = {
  id: "bmx",
  ...BMX_VERSIONS,
  courses: BMX_COURSES,
  courseSchema,
  setupFields,
  cosmetics: ["light"],
  search: BMX_SEARCH,
  generate: generateBmx,
  defaults: ({ course }) => ({
    stats: resolveStats(BMX_STATS, baseStats(BMX_VERSIONS, course)),
    start: { x: course.ground[0][0], z: 0, heading: 0, speed: 0 },
  }),
  densestCrowd: ({ course, stats, start }) =>
    findDensest(
      course.ground.map(([x]) => [x, 0]),
      squareFor(CROWD_SQUARE, 0, stats?.topSpeed ?? 0, stats?.minSpeed ?? 0, start?.speed ?? 0),
    ),
  create: createBmxRun,
  autopilot: (run, seat) => bmxAutopilot(run, Infinity, seat),
  pose(run, seat): Pose {
    const { Transform, Airborne } = run.stores;
    const bike = vehicleIn(run, seat);
    return {
      x: Transform.x[bike],
      y: Transform.y[bike],
      z: 0,
      speed: bmxSpeed(run.stores, bike),
      airborne: Airborne.on[bike] === 1,
      angle: Transform.pitch[bike],
    };
  },
  enact({ stores: { Bmx } }, bike, { x, y }): void {
    Bmx.vx[bike] = x;
    Bmx.vy[bike] = y;
    Bmx.speed[bike] = Math.sign(x) * hypot(x, y);
  },
  summary(run, seat): object {
    const { Race, Tally } = run.stores;
    const bike = vehicleIn(run, seat);
    return { score: Race.score[bike], turns: Tally.turns[bike], crashes: Tally.crashes[bike] };
  },
};
