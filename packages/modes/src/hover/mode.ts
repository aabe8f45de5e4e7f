import { cos, hoverSpeed, sin } from "hangtime/vehicles";
import type { Mode, Pose } from "../core/mode.ts";
import { hoverAutopilot } from "./autopilot.ts";
import { courseSchema, type HoverSetup, setupFields } from "./course.ts";
import { HOVER_COURSES } from "./courses.ts";
import { generateHover } from "./generate.ts";
import { placeInRace } from "./laps.ts";
import { createHoverRun, type HoverRun } from "./run.ts";
import { HOVER_SEARCH } from "./search.ts";

export const hover: Mode<HoverSetup, HoverRun> = {
  id: "hover",
  courses: HOVER_COURSES,
  courseSchema,
  setupFields,
  search: HOVER_SEARCH,
  generate: generateHover,
  create: createHoverRun,
  autopilot: hoverAutopilot,
  pose: ({ stores, player }: HoverRun): Pose => ({
    x: stores.Transform.x[player],
    y: stores.Transform.y[player],
    z: stores.Transform.z[player],
    speed: hoverSpeed(stores, player),
    airborne: stores.Airborne.on[player] === 1,
    heading: stores.Transform.heading[player],
  }),
  enact({ stores: { Transform, Hover }, player, sea, tick, dt }: HoverRun, { x, y, z }): void {
    sea.clock[0] = tick * dt;
    Hover.vx[player] = x;
    Hover.vy[player] = y;
    Hover.vz[player] = z;
    Hover.forwardX[player] = sin(Transform.heading[player]);
    Hover.forwardZ[player] = cos(Transform.heading[player]);
  },
  summary(run: HoverRun): object {
    const { Transform, Race, Laps, Hover } = run.stores;
    const gates = Math.min(Race.checkpoints[run.player], run.circuit.total);
    return {
      pitch: Transform.pitch[run.player],
      roll: Transform.roll[run.player],
      meter: Hover.meter[run.player],
      gates,
      laps: Math.floor(gates / Math.max(1, run.circuit.gates.length)),
      bestLapTicks: Laps.bestTicks[run.player],
      place: placeInRace(run, run.player),
    };
  },
};
