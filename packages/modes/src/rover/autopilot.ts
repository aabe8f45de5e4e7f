import { atan2, clamp, forecastHop, hypot, wrapAngle } from "hangtime/vehicles";
import { type Command, toCommand } from "../command.ts";
import type { Autopilot } from "../mode.ts";
import { CELL, cellAt, drawChart, HAZARD } from "./chart.ts";
import { type Plan, solveChart } from "./plan.ts";
import type { RoverRun } from "./run.ts";

/** What the autopilot is willing to do. It does both unless told not to. */
export interface RoverHabits {
  hops?: boolean;
  detours?: boolean;
}

/** One plan serves a stretch of route, and looks behind it, beyond it and to each side (m). */
const STRETCH = { length: 320, behind: 48, beyond: 280, width: 40, aside: 60 };
const MOST_PLANS_KEPT = 16;
const MOST_HOPS_PLANNED = 3;
/** What a hop is expected to save, beyond the plan's sight (m). */
const HOP_WORTH = 30;
/** A real hop may come out this much worse than the planned one (m). */
const HOP_SLACK = 10;
/** It steers for the point of the plan that is this far ahead: metres, plus seconds at its speed. */
const LOOK = { metres: 3.5, seconds: 0.55 };
/** Full lock at this much off course, and none within `ON_COURSE` (rad). */
const FULL_LOCK = 0.25;
const ON_COURSE = 0.04;
/** Further off course than this it brakes (rad), down to `CORNER_SPEED` (m/s). */
const SHARP = 0.75;
const CORNER_SPEED = 6;
/** Past this it could not steer round anything, and would need a new plan every few ticks (m/s). */
const TOO_FAST_TO_PLAN = 150;

/**
 * Follows a plan of the route that weighs cans, hops and the slow way round. A plan depends on the course and
 * the stats alone, so those that are kept between ticks are a saving and not a memory.
 */
export function roverAutopilot(run: RoverRun, habits: RoverHabits = {}): Autopilot {
  const { Transform, Airborne, Rover } = run.stores;
  const { player, rules } = run;
  const planAt = createPlanner(run, habits);
  return (): Command => {
    if (Airborne.on[player] === 1) return toCommand({ throttle: 1 });
    if (Math.abs(Rover.speed[player]) > TOO_FAST_TO_PLAN)
      return toCommand({ throttle: 1, steer: steerFor(wrapAngle(-Transform.heading[player])) });
    const plan = planAt();
    const level = Math.min(rules.hopsLeft(player), plan.levels - 1);
    const state =
      level * plan.chart.toll.length + cellAt(plan.chart, Transform.x[player], Transform.z[player]);
    const off = wrapAngle(bearing(run, plan, state) - Transform.heading[player]);
    return toCommand({
      throttle: Math.abs(off) > SHARP && Rover.speed[player] > CORNER_SPEED ? -1 : 1,
      steer: steerFor(off),
      hop: isHop(plan, state) && Rover.hopHeld[player] === 0 && wouldLandWell(run, plan, state),
    });
  };
}

function createPlanner(run: RoverRun, { hops = true, detours = true }: RoverHabits): () => Plan {
  const { stores, player, rules, site } = run;
  const plans = new Map<number, Plan>();
  const side = Math.max(0, site.route.halfWidth - stores.RoverStats.bodyRadius[player]);
  const mostHops = hops ? Math.min(MOST_HOPS_PLANNED, Math.floor(rules.tankSize / rules.hopCost) || 1) : 0;

  function planFor(lane: number, stretch: number): Plan {
    const left = Math.max(-side, lane * STRETCH.width - STRETCH.aside);
    const right = Math.min(side, lane * STRETCH.width + STRETCH.aside);
    const columns = Math.floor((right - left) / CELL.x) + 1;
    const x = (left + right - (columns - 1) * CELL.x) / 2;
    const z = stretch * STRETCH.length - STRETCH.behind;
    const rows = (STRETCH.behind + STRETCH.length + STRETCH.beyond) / CELL.z;
    return solveChart(drawChart(run, { x, z, columns, rows }), {
      levels: mostHops + 1,
      hopWorth: z + rows * CELL.z < (run.course.length ?? Infinity) ? HOP_WORTH : 0,
      cans: detours && 2 * rules.canFuel >= rules.hopCost,
    });
  }

  return (): Plan => {
    const lane = side > STRETCH.aside ? Math.round(stores.Transform.x[player] / STRETCH.width) : 0;
    const stretch = Math.floor(stores.Transform.z[player] / STRETCH.length);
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

function steerFor(off: number): number {
  return Math.abs(off) < ON_COURSE ? 0 : clamp(off / FULL_LOCK, -1, 1);
}

function isHop({ chart, next }: Plan, state: number): boolean {
  return next[state] < state - chart.columns;
}

/** The heading toward a point a little way along the plan. */
function bearing({ stores: { Transform, Rover }, player }: RoverRun, plan: Plan, from: number): number {
  const { chart, next } = plan;
  const look = LOOK.metres + LOOK.seconds * Math.abs(Rover.speed[player]) * (1 - Rover.scrape[player]);
  let dx = 0;
  let dz = 1;
  for (let state = from; next[state] !== state; state = next[state]) {
    const cell = next[state] % chart.toll.length;
    dx = chart.x + (cell % chart.columns) * CELL.x - Transform.x[player];
    dz = chart.z + Math.floor(cell / chart.columns) * CELL.z - Transform.z[player];
    if (isHop(plan, state)) return atan2(dx, Math.min(dz, 2 * look));
    if (dx * dx + dz * dz >= look * look) break;
  }
  return atan2(dx, dz);
}

function wouldLandWell(
  { site, stores: { Transform }, player }: RoverRun,
  plan: Plan,
  state: number,
): boolean {
  const { chart, cost } = plan;
  const cells = chart.toll.length;
  const { x, z } = forecastHop(site, player);
  const cell = cellAt(chart, x, z);
  const after = state - (state % cells) - cells + cell;
  const length = hypot(x - Transform.x[player], z - Transform.z[player]);
  return chart.toll[cell] < HAZARD && cost[after] + length < cost[state] + HOP_SLACK;
}
