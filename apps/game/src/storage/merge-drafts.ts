// How a backup's drafts join those that are here.
import type { BmxCourse } from "hangtime/modes";
import {
  contestOn,
  DRAFTS,
  type Draft,
  draftId,
  isSameCourse,
  listDrafts,
  type Version,
  versionsOf,
} from "./drafts.ts";
import type { Reader, Writer } from "./entries.ts";

/** Counts the drafts that are new or brought up to date, and the versions that go under a newer one. */
export function mergeDrafts(here: Writer, backup: Reader): { drafts: number; versions: number } {
  const counts = { drafts: 0, versions: 0 };
  for (const [id, home] of pairDrafts(here, backup)) {
    const before = new Set(versionsOf(here, home).map(([key]) => key));
    for (const [key, draft] of versionsOf(backup, id)) addVersion(here, home, [key, draft]);
    const [newest, ...earlier] = versionsOf(here, home).map(([key]) => !before.has(key));
    counts.drafts += Number(newest);
    counts.versions += earlier.filter(Boolean).length;
  }
  return counts;
}

/** The id under which each of the backup's drafts belongs here. Format 1 had no ids, so a stranger is known by its looks. */
function pairDrafts(here: Reader, backup: Reader): Map<string, string> {
  const incoming = listDrafts(backup);
  const homes = new Map(incoming.map(([key]) => [draftId(key), draftId(key)]));
  const mine = listDrafts(here).filter(([key]) => !homes.has(draftId(key)));
  const strangers = incoming.filter(([key]) => versionsOf(here, draftId(key)).length === 0);
  const pairs = strangers.flatMap(([from, theirs]) =>
    mine
      .filter(([, { course }]) => course.name === theirs.course.name)
      .map(([to, { course }]) => ({
        from,
        to,
        isNamed: Boolean(course.name),
        shared: likeness(course, theirs.course),
      })),
  );
  const taken = new Set<string>();
  for (const { from, to, isNamed, shared } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (taken.has(from) || taken.has(to) || !(isNamed || shared > 0.5)) continue;
    taken.add(from).add(to);
    homes.set(draftId(from), draftId(to));
  }
  return homes;
}

/** The share of points that two courses have in common. */
function likeness(a: BmxCourse, b: BmxCourse): number {
  const points = new Set(a.ground.map(String));
  return (
    b.ground.filter((point) => points.has(String(point))).length / Math.max(points.size, b.ground.length)
  );
}

/** A course that is here already is not added again, but it gains a better run. */
function addVersion(here: Writer, id: string, [key, draft]: Version): void {
  const versions = versionsOf(here, id);
  const twin = versions.find(([, { course }]) => isSameCourse(course, draft.course));
  // The best ride of this shape, whichever version it was made in.
  const contest = contestOn(draft.course);
  const runs = [...versions.map(([, { run }]) => run), draft.run].filter((run) => run?.contest === contest);
  const [run = draft.run] = runs.sort((a, b) => ticksOf(a) - ticksOf(b));
  if (twin && twin[1].at >= draft.at && (twin[1].run === run || runs.length === 0)) return;
  if (twin) here.remove(DRAFTS, twin[0]);
  here.put(DRAFTS, `${id}/${key.split("/")[1]}`, {
    ...draft,
    run,
    at: Math.max(draft.at, twin?.[1].at ?? 0),
  });
}

function ticksOf(run: Draft["run"]): number {
  return run?.commands.length ?? Infinity;
}
