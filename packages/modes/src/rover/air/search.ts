import type { Guide, SearchHints } from "../../core/mode.ts";
import { parTimesOf, type Riders } from "../../solver/par.ts";
import { roverAutopilot } from "../autopilot.ts";
import type { RoverCourse } from "../course.ts";
import { createRoverRun, type RoverRun } from "../run.ts";
import type { RoverSkills } from "./pilot.ts";

/** The third does a trick only where a person would have time to. */
export const RIDERS: Riders<RoverSkills> = {
  lands: { detours: false, hops: false, tricks: false },
  works: { tricks: false },
  tricks: { spare: 0.4 },
};

const MARGINS = { bronze: 1.06, silver: 0.4, gold: 1.01 };

/** Speed in hand counts as the ground that it would cover in this long (s), and a litre as this many metres. */
const WORTH = { speed: 4, fuel: 0.3, turn: 5 };

export const ROVER_AIR_SEARCH: SearchHints<RoverRun> = {
  goal: "length",
  moves: [
    { hop: true },
    { hop: true, throttle: 1, drift: false },
    { hop: false },
    { steer: -0.5 },
    { steer: 0.5 },
  ],
  horizon: 840,
  budget: 700_000,
  medals: { bronze: 1.45, silver: 1.25, gold: 1.06 },
  parTimes: (course) =>
    parTimesOf(RIDERS, MARGINS, () => createRoverRun({ course: course as RoverCourse }), roverAutopilot),
  guide: (run): Guide => ({
    styles: [{ burn: 0 }, { burn: 4 }, { spare: 0.05 }, { detours: false }].map((skills) =>
      roverAutopilot(run, skills),
    ),
    judge(): number {
      const { Transform, Airborne, Rover, Tally, Tank } = run.stores;
      const { player } = run;
      const turned =
        (Airborne.on[player] * (Math.abs(Transform.pitch[player]) + Math.abs(Transform.roll[player]))) / 6.28;
      return (
        Tally.along[player] +
        WORTH.speed * Rover.speed[player] +
        WORTH.fuel * Tank.fuel[player] +
        WORTH.turn * turned
      );
    },
  }),
};
