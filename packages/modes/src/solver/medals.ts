import { TICKS_PER_SECOND } from "hangtime/sim";
import { searchFor } from "../core/goal.ts";
import type { Course, Mode } from "../core/mode.ts";

/** From the easiest to the hardest. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

const TENTH = TICKS_PER_SECOND / 10;

/** The most ticks that earn each medal: the mode's margins on the solver's time, up to a tenth of a second. They depend on the course's tune, and are `classic`'s with no course. */
export function medalTicks(mode: Mode, solverTicks: number, course?: Course): Record<Medal, number> {
  const limit = (medal: Medal): number =>
    TENTH * Math.ceil((solverTicks * searchFor(mode, course).medals[medal]) / TENTH);
  return { bronze: limit("bronze"), silver: limit("silver"), gold: limit("gold") };
}

export function medalFor(limits: Record<Medal, number>, ticks: number): Medal | undefined {
  return MEDALS.findLast((medal) => ticks <= limits[medal]);
}
