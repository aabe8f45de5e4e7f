import type { Course, Mode } from "./mode.ts";

/** A course with no finish is a free ride. */
export function hasFinish(mode: Mode, course: Course): boolean {
  const goal = (course as unknown as Record<string, unknown>)[mode.search.goal];
  return Array.isArray(goal) ? goal.length > 0 : goal !== undefined;
}
