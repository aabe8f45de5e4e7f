import { type BmxCourse, bmx, fingerprint, LIMITS, type Replay, RULES, recordReplay } from "hangtime/modes";
import * as v from "valibot";
import type { Collection, Store } from "./store.ts";

export interface Draft {
  /** When it was last changed (ms since 1970). */
  at: number;
  course: BmxCourse;
  /** The author's best ride from start to finish, and the shape of the course at the time. */
  run?: { shape: string; commands: number[] };
}

export const DRAFTS: Collection<Draft> = {
  name: "draft",
  schema: v.object({
    at: v.number(),
    course: bmx.courseSchema,
    run: v.fallback(
      v.optional(
        v.object({ shape: v.string(), commands: v.pipe(v.array(v.number()), v.maxLength(LIMITS.ticks)) }),
      ),
      undefined,
    ),
  }),
};

/** Newest first. */
export function listDrafts(store: Store): [key: string, draft: Draft][] {
  return store.list(DRAFTS).sort(([, a], [, b]) => b.at - a.at);
}

/**
 * Each version gets a new key, and replaces only the version that it was made from. So two tabs that edit
 * one draft end with a draft each, and an imported backup overwrites nothing.
 */
export function saveDraft(
  store: Store,
  draft: Omit<Draft, "at">,
  replaces?: string,
): { key: string; written: Promise<void> } {
  const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { key, written: store.put(DRAFTS, key, { ...draft, at: Date.now() }, replaces) };
}

/** The better of a draft's run and a new one on its course. Practice and rides from part way do not count. */
export function betterRun(
  { course, run }: Omit<Draft, "at">,
  { setup, commands, practice }: Replay,
): Draft["run"] {
  const shape = shapeOf(course);
  const stands = run?.shape === shape && run.commands.length <= commands.length;
  return practice || "start" in setup || stands ? run : { shape, commands: [...commands] };
}

/** The author's run, unless the course has been reshaped since. A new name or light keeps it. */
export function authorsRun({ course, run }: Omit<Draft, "at">): Replay | undefined {
  if (!run || run.shape !== shapeOf(course)) return undefined;
  return recordReplay({ mode: bmx, setup: { course }, commands: Uint32Array.from(run.commands) });
}

function shapeOf({ name: _name, light: _light, ...course }: BmxCourse): string {
  return `${fingerprint({ course })}/${RULES}`;
}
