// Which course the editor opens for an address.
import { type BmxCourse, bmx, InputError, identifyCourse, LIMITS, type RunSpec } from "hangtime/modes";
import { type Draft, draftId, isSameCourse, listDrafts, versionsOf } from "../storage/drafts.ts";
import type { Reader } from "../storage/entries.ts";

/** A course has no `key` until it is first changed. */
export interface Opening {
  draft: Omit<Draft, "at">;
  key?: string;
}

/** The route's `draft` for a course that has not been begun. */
export const NEW_DRAFT = "new";

/** A run-up, one jump and its landing, to show what the handles do, and a straight to build on. */
// biome-ignore format: the points read better on one line
const STARTER: BmxCourse = {
  mode: "bmx",
  tune: "air",
  world: "canyon",
  ground: [[0, 110], [650, 0], [890, 85, 15], [1560, -110], [2800, -110]],
  finish: 2600,
};

/** How a route names one version of a draft. The id alone names its newest. */
export function versionReference(key: string): string {
  return key.replace("/", ".");
}

/** The id, which outlasts any edit, unless that would lead to a newer version. */
export function referenceTo(store: Reader, key: string | undefined): string {
  if (key === undefined) return NEW_DRAFT;
  return versionsOf(store, draftId(key))[0]?.[0] === key ? draftId(key) : versionReference(key);
}

function editable(course: BmxCourse): BmxCourse {
  if (course.endless === undefined) return course;
  throw new InputError("", "an endless course cannot be edited, because its ground is made as you ride");
}

/** With no reference, it is the latest draft, or a new course if there is none. */
export function findDraft(store: Reader, reference?: string): Opening {
  const versions = versionsOf(store, reference?.split(".")[0]);
  const [key, draft] = versions.find(([each]) => versionReference(each) === reference) ?? versions[0] ?? [];
  if (draft) return { draft: { ...draft, course: editable(draft.course) }, key };
  if (reference === undefined || reference === NEW_DRAFT) return { draft: { course: STARTER } };
  throw new InputError("", "that draft is not saved in this browser");
}

/** The draft that a course already is, or else a copy of it under a name that no other course here has. */
export function copyOf(store: Reader, spec: RunSpec): Opening {
  if (spec.mode !== bmx) throw new InputError("", "the editor makes BMX courses only");
  const course = editable(spec.setup.course as BmxCourse);
  const [key, draft] = versionsOf(store).find(([, each]) => isSameCourse(each.course, course)) ?? [];
  if (draft) return { draft, key };
  if (course.name === undefined) return { draft: { course } };
  const others = [...bmx.courses, ...listDrafts(store).map(([, each]) => each)];
  const taken = new Set(others.map((each) => each.course.name));
  if (identifyCourse(spec)) taken.add(course.name);
  let { name } = course;
  for (let count = 1; taken.has(name); count++) {
    const suffix = count === 1 ? " copy" : ` copy ${count}`;
    name = course.name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
  }
  return { draft: { course: { ...course, name } } };
}
