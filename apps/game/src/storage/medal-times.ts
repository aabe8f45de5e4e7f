import { type Course, type Medal, medalTicks, type RunSpec } from "hangtime/modes";

const known = new WeakMap<Course, { solverTicks: number; limits: Record<Medal, number> }>();

/** A course's medal times. They may take a simulation, so they are worked out once. */
export function medalTimes({ mode, setup: { course } }: RunSpec, solverTicks: number): Record<Medal, number> {
  const kept = known.get(course);
  if (kept?.solverTicks === solverTicks) return kept.limits;
  const limits = medalTicks(mode, solverTicks, course);
  known.set(course, { solverTicks, limits });
  return limits;
}
