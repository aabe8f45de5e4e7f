import type { Course, Mode, SearchHints } from "./mode.ts";

/** A course with no finish is a free ride. */
export function hasFinish(mode: Mode, course: Course): boolean {
  const goal = (course as unknown as Record<string, unknown>)[mode.search.goal];
  return Array.isArray(goal) ? goal.length > 0 : goal !== undefined;
}

/** What the solver and the medals go by on this course. */
export function searchFor({ search, tunedSearch }: Mode, course?: Course): SearchHints {
  return tunedSearch?.[course?.tune ?? ""] ?? search;
}
