import type { MedalTable } from "../../core/mode.ts";
import { parTimesOf, type Riders } from "../../solver/par.ts";
import { type BmxSkills, bmxAutopilot } from "../autopilot.ts";
import type { BmxCourse } from "../course.ts";
import { createBmxRun } from "../run.ts";

/** The third flips only where a person would have time to. */
export const RIDERS: Riders<BmxSkills> = {
  lands: { turns: 0, pumps: false, pops: false, grabs: false },
  works: { turns: 0, grabs: false },
  tricks: { spare: 0.4 },
};

const MARGINS = { bronze: 1.06, silver: 0.25, gold: 1.018 };

export function parTimes(course: BmxCourse): MedalTable | undefined {
  return parTimesOf(RIDERS, MARGINS, () => createBmxRun({ course }), bmxAutopilot);
}
