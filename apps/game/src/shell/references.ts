// How an address names a course or a run: by a course's id, by a share link's fragment, or by where it is saved.
import {
  type Claim,
  InputError,
  type Replay,
  readCourse,
  readLink,
  type Scenario,
  writeLink,
} from "hangtime/modes";
import type { App } from "./app.ts";
import { isLinkFragment } from "./route.ts";

export type Entry = Omit<Scenario, "inputs">;
export type Recording = (Claim | Replay) & { tick?: number };

export function linkReference(run: Recording): string {
  return writeLink(run, { base: "", tick: run.tick }).slice(1);
}

export function keepReference({ opened }: App, item: Entry | Recording): string {
  return `opened.${opened.push(item) - 1}`;
}

/** Throws an `InputError` if there is no such thing. */
export function lookUp({ opened }: App, reference: string): Entry | Recording {
  if (isLinkFragment(reference)) return readLink(`#${reference}`);
  const [place, id] = reference.split(".");
  if (id === undefined) {
    const { mode, course } = readCourse(reference);
    return { mode, courseId: reference, setup: { course } };
  }
  const item = place === "opened" ? opened[Number(id)] : undefined;
  if (!item) throw new InputError("", "it is not saved in this browser");
  return item;
}

/** A run of no ticks is how a link carries a course alone. */
export function isRun(item: Entry | Recording): item is Recording {
  return "commands" in item && item.commands.length > 0;
}
