import { identifyCourse, type RunSpec, setupDifferences } from "hangtime/modes";
import type { Reader } from "./entries.ts";
import { awardMedal } from "./runs.ts";
import { SOLUTIONS, type Solved, solutionKey } from "./saved-run.ts";
import type { Store } from "./store.ts";

export type { Solved };

export function solutionOf(store: Reader, spec: RunSpec): Solved | undefined {
  const solved = store.get(SOLUTIONS, solutionKey(spec));
  return solved && setupDifferences(spec).length === 0 ? solved : undefined;
}

/** Awards the record its medal, and keeps the solution if the course is a built-in or generated one. */
export async function keepSolution(store: Store, spec: RunSpec, solved: Solved): Promise<void> {
  // Any other course may be one of a hundred drafts, and its link holds the whole of it.
  const isKept = setupDifferences(spec).length === 0 && identifyCourse(spec) !== undefined;
  await Promise.all([
    isKept && store.write((writer) => writer.put(SOLUTIONS, solutionKey(spec), solved)),
    awardMedal(store, spec, solved.ticks),
  ]);
}
