// What an air course allows differs too much for one margin on the solver's time to mean the same on each. So each
// medal is set by a rider who knows just what that medal is for.
import { restore, snapshot } from "hangtime/sim";
import { lerp } from "hangtime/vehicles";
import type { Autopilot, MedalTable } from "../core/mode.ts";
import { advance, isFinished } from "../core/play.ts";
import type { Run } from "../core/run.ts";

/** Each knows one thing more than the last. */
export type Riders<Skills> = Record<"lands" | "works" | "tricks", Skills>;

/** The longest course that has par times (ticks). They are worked out while a menu opens. */
const LONGEST = 3 * 60 * 120;

/**
 * Bronze and gold are `margins` times the first and the last rider's time, and silver is that share of the way from
 * the second's to the first's. A rung that lists several riders takes their best time. There are none if all of a rung's crash.
 */
export function parTimesOf<Skills, R extends Run>(
  riders: Riders<Skills | Skills[]>,
  margins: MedalTable,
  create: () => R,
  autopilot: (run: R, skills: Skills) => Autopilot,
): MedalTable | undefined {
  const run = create();
  const start = snapshot(run);
  function timeOf(skills: Skills): number {
    restore(run, start);
    return cleanTime(run, autopilot(run, skills));
  }
  const [lands, works, tricks] = [riders.lands, riders.works, riders.tricks].map((rung) =>
    Math.min(...([rung].flat() as Skills[]).map(timeOf)),
  );
  if (lands + works + tricks === Infinity) return undefined;
  return {
    bronze: margins.bronze * lands,
    silver: lerp(works, lands, margins.silver),
    gold: margins.gold * tricks,
  };
}

function cleanTime(run: Run, autopilot: Autopilot): number {
  while (!isFinished(run)) {
    advance(run, autopilot());
    if (run.tick > LONGEST || run.events.some(isCrash)) return Infinity;
  }
  return run.tick;
}

function isCrash({ type }: { type: string }): boolean {
  return type === "crash";
}
