import { connect } from "./database.ts";
import {
  applyChanges,
  type Collection,
  changesOf,
  type Edit,
  type Entries,
  type Reader,
  readerOf,
} from "./entries.ts";
import { joinTabs } from "./tabs.ts";

/**
 * Everything saved, read at once from memory and written through to IndexedDB. If storage is blocked or
 * full the game goes on from memory, and what was stored before is left as it was.
 */
export interface Store extends Reader {
  /** Makes an edit in memory at once, and stores all of it or none. */
  write(edit: Edit): Promise<void>;
  /**
   * As `write`, for an edit that depends on the entries under `prefix`. It is made again on those entries as
   * they are in the database, inside the transaction, which is what lets two tabs race safely.
   */
  update(prefix: string, edit: Edit): Promise<void>;
  /** Whether closing the page would lose anything in this collection. */
  hasUnsaved(collection: Collection<unknown>): boolean;
  /** Every entry as stored, by its full key. */
  dump(): Promise<Entries>;
  /** Hears of changes that the screen did not make: another tab's, an import's or a re-check's. Returns the way to stop. */
  watch(listener: () => void): () => void;
  tellWatchers(): void;
}

/** `upgrade` is made on whatever is read, since a tab of an earlier release may write at any time. */
export async function openStore(onTrouble: (error: Error) => void, upgrade: Edit): Promise<Store> {
  const database = connect(onTrouble);
  const stored: Entries = new Map();
  /** Changes that the database would not take, and those on their way to it. */
  const refused: Entries = new Map();
  const pending = new Set<Entries>();
  /** `stored`, with both of those over it. */
  const memory: Entries = new Map();
  const watchers = new Set<() => void>();
  const tellTabs = joinTabs({
    onWritten: (prefixes) => reload(prefixes).then(tellWatchers),
    onHide: database.close,
  });

  function rebuild(): void {
    memory.clear();
    for (const layer of [stored, refused, ...pending]) applyChanges(memory, layer);
  }

  function replaceStored(prefixes: readonly string[], found: Entries): void {
    for (const key of stored.keys())
      if (prefixes.some((prefix) => key.startsWith(prefix))) stored.delete(key);
    applyChanges(stored, found);
  }

  async function reload(prefixes: readonly string[]): Promise<void> {
    const found = await database.read(prefixes);
    if (!found) return;
    replaceStored(prefixes, found);
    rebuild();
    void commit(upgrade, "");
  }

  async function commit(edit: Edit, prefix?: string): Promise<void> {
    const expected = changesOf(memory, edit);
    if (expected.size === 0) return;
    pending.add(expected);
    applyChanges(memory, expected);
    const written = await database.write((found) => {
      if (prefix === undefined) return expected;
      replaceStored([prefix], found);
      return changesOf(applyChanges(found, refused), edit);
    }, prefix);
    pending.delete(expected);
    if (written) {
      applyChanges(stored, written);
      for (const key of written.keys()) refused.delete(key);
      tellTabs([...written.keys()]);
    } else for (const [key, entry] of expected) refused.set(key, entry);
    rebuild();
  }

  function tellWatchers(): void {
    for (const watcher of [...watchers]) watcher();
  }

  await reload([""]);
  return {
    ...readerOf(memory),
    write: (edit) => commit(edit),
    update: (prefix, edit) => commit(edit, prefix),
    hasUnsaved: ({ name }) =>
      [refused, ...pending].some((layer) =>
        [...layer].some(([key, entry]) => key.startsWith(`${name}/`) && entry && entry === memory.get(key)),
      ),
    async dump(): Promise<Entries> {
      await reload([""]);
      return new Map(memory);
    },
    watch(listener): () => void {
      watchers.add(listener);
      return () => watchers.delete(listener);
    },
    tellWatchers,
  };
}
