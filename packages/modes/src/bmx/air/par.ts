// What a course allows differs too much for one margin on the solver's time to mean the same on each. So each medal
// is set by a rider who knows just what that medal is for.
import { lerp } from "hangtime/vehicles";
import type { MedalTable } from "../../core/mode.ts";
import { advance, isFinished } from "../../core/play.ts";
import { type BmxSkills, bmxAutopilot } from "../autopilot.ts";
import type { BmxCourse } from "../course.ts";
import { createBmxRun } from "../run.ts";

/** Each knows one thing more than the last. The third flips only where a person would have time to. */
export const RIDERS = {
  lands: { turns: 0, pumps: false, pops: false, grabs: false },
  works: { turns: 0, grabs: false },
  tricks: { spare: 0.4 },
} satisfies Record<string, BmxSkills>;

/** Bronze and gold are these multiples of the first and the last rider's time. */
const BRONZE = 1.06;
const GOLD = 1.018;
/** Silver is this share of the way from the second rider's time to the first's. */
const SILVER = 0.25;

export function parTimes(course: BmxCourse): MedalTable | undefined {
  const [lands, works, tricks] = Object.values(RIDERS).map((skills) => cleanTime(course, skills));
  if (lands + works + tricks === Infinity) return undefined;
  return { bronze: BRONZE * lands, silver: lerp(works, lands, SILVER), gold: GOLD * tricks };
}

/** The longest course that has par times (ticks). They are worked out while a menu opens. */
const LONGEST = 3 * 60 * 120;

/** Infinity if the rider crashes. */
function cleanTime(course: BmxCourse, skills: BmxSkills): number {
  const run = createBmxRun({ course });
  const autopilot = bmxAutopilot(run, skills);
  while (!isFinished(run)) {
    advance(run, autopilot());
    if (run.tick > LONGEST || run.stores.Tally.crashes[run.player] > 0) return Infinity;
  }
  return run.tick;
}
