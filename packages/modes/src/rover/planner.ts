// Plans a route a stretch at a time, so that the work does not grow with its length or its width.
import { CELL, drawChart } from "./chart.ts";
import { type Plan, solveChart } from "./plan.ts";
import type { RoverRun } from "./run.ts";

/** One plan serves a stretch of route, and looks behind it, beyond it and to each side (m). */
const STRETCH = { length: 320, behind: 48, beyond: 280, width: 40, aside: 60 };
const MOST_PLANS_KEPT = 8;
const MOST_HOPS_PLANNED = 3;
/** What a hop is expected to save, beyond the plan's sight (m). */
const HOP_WORTH = 30;

export type Planner = (x: number, z: number) => Plan;

/**
 * Gives the plan for a place. A plan depends on the course and the stats alone, so those that are kept
 * between ticks are a saving and not a memory.
 */
export function createPlanner(run: RoverRun, rover: number, hops: boolean, detours: boolean): Planner {
  const { stores, rules, site } = run;
  const plans = new Map<number, Plan>();
  const side = Math.max(0, site.route.halfWidth - stores.RoverStats.bodyRadius[rover]);
  const mostHops = hops ? Math.min(MOST_HOPS_PLANNED, Math.floor(rules.tankSize / rules.hopCost) || 1) : 0;

  function planFor(lane: number, stretch: number): Plan {
    const left = Math.max(-side, lane * STRETCH.width - STRETCH.aside);
    const right = Math.min(side, lane * STRETCH.width + STRETCH.aside);
    const columns = Math.floor((right - left) / CELL.x) + 1;
    const x = (left + right - (columns - 1) * CELL.x) / 2;
    const z = stretch * STRETCH.length - STRETCH.behind;
    const rows = (STRETCH.behind + STRETCH.length + STRETCH.beyond) / CELL.z;
    return solveChart(drawChart(run, rover, { x, z, columns, rows }), {
      levels: mostHops + 1,
      hopWorth: z + rows * CELL.z < (run.course.length ?? Infinity) ? HOP_WORTH : 0,
      cans: detours && 2 * rules.canFuel >= rules.hopCost,
    });
  }

  return (x: number, z: number): Plan => {
    const lane = side > STRETCH.aside ? Math.round(x / STRETCH.width) : 0;
    const stretch = Math.floor(z / STRETCH.length);
    const key = lane * 0x100_0000 + stretch;
    let plan = plans.get(key);
    if (!plan) {
      if (plans.size === MOST_PLANS_KEPT) plans.clear();
      plan = planFor(lane, stretch);
      plans.set(key, plan);
    }
    return plan;
  };
}
