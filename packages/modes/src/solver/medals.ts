import { TICKS_PER_SECOND } from "hangtime/sim";
import { searchFor } from "../core/goal.ts";
import type { Course, Mode } from "../core/mode.ts";

/** From the easiest to the hardest. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

const TENTH = TICKS_PER_SECOND / 10;

/** However good the par times are, each medal is at least this much slower than the next, and gold than the solver. */
const LEAST_STEP = 1.01;

/**
 * The most ticks that earn each medal, up to a tenth of a second. On a classic course they are margins on the
 * solver's time. Give the course, since other tunes go by what riders of each level of skill can do on it.
 */
export function medalTicks(mode: Mode, solverTicks: number, course?: Course): Record<Medal, number> {
  const { medals, parTimes } = searchFor(mode, course);
  const par = course && parTimes?.(course);
  const limit = (medal: Medal, next: number): number =>
    TENTH * Math.ceil((par ? Math.max(par[medal], LEAST_STEP * next) : solverTicks * medals[medal]) / TENTH);
  const gold = limit("gold", solverTicks);
  const silver = limit("silver", gold);
  return { bronze: limit("bronze", silver), silver, gold };
}

export function medalFor(limits: Record<Medal, number>, ticks: number): Medal | undefined {
  return MEDALS.findLast((medal) => ticks <= limits[medal]);
}
