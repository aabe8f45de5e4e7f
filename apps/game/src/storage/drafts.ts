import {
  type BmxCourse,
  bmx,
  contestOf,
  LIMITS,
  type Replay,
  recordReplay,
  underPresentRules,
} from "hangtime/modes";
import * as v from "valibot";
import type { Collection, Reader } from "./entries.ts";
import { randomId } from "./ids.ts";
import type { Store } from "./store.ts";

export interface Draft {
  /** When it was last changed (ms since 1970). */
  at: number;
  course: BmxCourse;
  /** The author's best ride from start to finish, with the contest that the course was at the time. */
  run?: { contest: string; rules: number; commands: number[] };
}

export type Version = [key: string, draft: Draft];

export const commandsSchema: v.GenericSchema<unknown, number[]> = v.pipe(
  v.array(v.number()),
  v.maxLength(LIMITS.ticks),
);

/** Filed under `id/version`. A draft is the newest of the versions that share its id. */
export const DRAFTS: Collection<Draft> = {
  name: "draft",
  schema: v.object({
    at: v.number(),
    course: bmx.courseSchema,
    run: v.fallback(
      v.optional(v.object({ contest: v.string(), rules: v.number(), commands: commandsSchema })),
      undefined,
    ),
  }),
};

export function draftId(key: string): string {
  return key.split("/")[0];
}

/** Newest first. With no id, the versions of every draft. */
export function versionsOf(store: Reader, id?: string): Version[] {
  return store.list(DRAFTS, id === undefined ? "" : `${id}/`).sort(([, a], [, b]) => b.at - a.at);
}

/** The newest version of each draft, newest first. */
export function listDrafts(store: Reader): Version[] {
  const versions = versionsOf(store);
  const ids = versions.map(([key]) => draftId(key));
  return versions.filter((_, i) => ids.indexOf(ids[i]) === i);
}

/**
 * Each version gets a new key, and replaces only the version that it was made from. So when two tabs edit
 * one draft, or a backup brings another state of it, no work is overwritten.
 */
export function saveDraft(
  store: Store,
  draft: Omit<Draft, "at">,
  replaces?: string,
): { key: string; written: Promise<void> } {
  const id = replaces === undefined ? randomId() : draftId(replaces);
  const key = `${id}/${randomId()}`;
  // A version from a machine whose clock is ahead must not stay on top of this one.
  const at = Math.max(Date.now(), (versionsOf(store, id)[0]?.[1].at ?? 0) + 1);
  const written = store.write((writer) => {
    writer.put(DRAFTS, key, { ...draft, at });
    if (replaces !== undefined) writer.remove(DRAFTS, replaces);
  });
  return { key, written };
}

/** Deletes every version of a draft by its id, or one by its key. Returns the way to bring them back. */
export function removeDraft(store: Store, idOrKey: string): () => void {
  const versions = store.list(DRAFTS, idOrKey);
  void store.write((writer) => {
    for (const [key] of versions) writer.remove(DRAFTS, key);
  });
  return () =>
    void store.write((writer) => {
      for (const [key, draft] of versions) writer.put(DRAFTS, key, draft);
    });
}

export function isSameCourse(a: BmxCourse, b: BmxCourse): boolean {
  const looksOf = ({ name, light, world, landmark }: BmxCourse): string =>
    JSON.stringify([name, light, world, landmark?.kind, landmark?.x]);
  return looksOf(a) === looksOf(b) && contestOn(a) === contestOn(b);
}

/** The better of a draft's run and a new one on its course. Practice and rides from part way do not count. */
export function betterRun(
  draft: Omit<Draft, "at">,
  { setup, commands, practice, rules }: Replay,
): Draft["run"] {
  if (practice || "start" in setup) return draft.run;
  const best = authorsRun(draft);
  const stands = best?.rules === rules && best.result.ticks <= commands.length;
  return stands ? draft.run : { contest: contestOn(draft.course), rules, commands: [...commands] };
}

/**
 * The author's run, unless the course has been reshaped since. A new name or look keeps it. If the present
 * rules would end it differently, it comes under its own.
 */
export function authorsRun({ course, run }: Omit<Draft, "at">): Replay | undefined {
  if (run?.contest !== contestOn(course) || run.rules > bmx.rules) return undefined;
  const commands = Uint32Array.from(run.commands);
  const replay = recordReplay({ mode: bmx, setup: { course }, commands, rules: run.rules });
  if (run.rules === bmx.rules) return replay;
  const outcome = underPresentRules(replay);
  return "replay" in outcome ? outcome.replay : replay;
}

export function contestOn(course: BmxCourse): string {
  return contestOf({ mode: bmx, setup: { course } });
}
