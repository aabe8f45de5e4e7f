import { InputError } from "hangtime/modes";
import * as v from "valibot";
import { RUNS } from "./runs.ts";
import { SETTINGS } from "./settings.ts";
import { SOLUTIONS } from "./solutions.ts";
import { type Collection, readEntry, type Store } from "./store.ts";

/** An import takes entries for these collections, and for the modes' own, alone. */
const COLLECTIONS: readonly Collection<unknown>[] = [SETTINGS, SOLUTIONS, RUNS];

const OPENING = '{"hangtime":"saves"';

/** A backup holds any number of courses and replays, so it may be far larger than one of them. */
export const MOST_BACKUP_BYTES = 250_000_000;

export async function writeBackup(store: Store): Promise<string> {
  return `${OPENING},"format":1,"entries":${JSON.stringify(await store.dump())}}\n`;
}

/** The start of a file is enough to tell. */
export function isBackup(text: string): boolean {
  return text.slice(0, 200).replace(/\s/g, "").startsWith(OPENING);
}

/** Merges a backup into what is here. The better run wins a clash, so an import never costs a record. */
export async function importBackup(
  store: Store,
  json: unknown,
  modeCollections: readonly Collection<unknown>[],
): Promise<{ imported: number; unreadable: number }> {
  const file = v.safeParse(
    v.object({ format: v.literal(1), entries: v.record(v.string(), v.unknown()) }),
    json,
  );
  if (!file.success)
    throw new InputError(v.getDotPath(file.issues[0]) ?? "", "this is not a backup in format 1");
  const entries = Object.entries(file.output.entries);
  const writes = entries.flatMap(([key, entry]) => {
    const collection = [...COLLECTIONS, ...modeCollections].find(({ name }) => key.startsWith(`${name}/`));
    const value = collection && readEntry(collection, entry);
    if (!collection || value === undefined || collection.isWhole?.(value) === false) return [];
    return [store.put(collection, key.slice(collection.name.length + 1), value)];
  });
  await Promise.all(writes);
  return { imported: writes.length, unreadable: entries.length - writes.length };
}
