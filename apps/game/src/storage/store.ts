import * as v from "valibot";
import { connect, TABLE } from "./database.ts";

/** One kind of saved thing. */
export interface Collection<Value> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** A deeper check than the schema's, too slow to make of everything at start-up. */
  isWhole?(value: Value): boolean;
  /** Settles a clash with what another tab or an import stored. Without it, the newcomer wins. */
  prefers?(stored: Value, incoming: Value): boolean;
}

/**
 * Everything saved, read at once from memory and written through to IndexedDB. If storage is blocked or
 * full the game goes on from memory, and what was stored before is left as it was.
 */
export interface Store {
  get<Value>(collection: Collection<Value>, key: string): Value | undefined;
  /** The readable entries whose keys begin with `prefix`. */
  list<Value>(collection: Collection<Value>, prefix?: string): [key: string, value: Value][];
  /** The entry at `replaces` goes in the same transaction, so it stays stored unless the new one is. */
  put<Value>(collection: Collection<Value>, key: string, value: Value, replaces?: string): Promise<void>;
  /** Whether closing the page now would lose anything on this collection. */
  hasUnsaved(collection: Collection<unknown>): boolean;
  remove(collection: Collection<unknown>, key: string): Promise<void>;
  /** Every entry as stored, with those that other tabs have added, by its full key. */
  dump(): Promise<Record<string, unknown>>;
}

/** Entries are stored under `collection/key` as `{ format, value }`. */
const FORMAT = 1;

export function readEntry<Value>(collection: Collection<Value>, entry: unknown): Value | undefined {
  const result = v.safeParse(v.object({ format: v.literal(FORMAT), value: collection.schema }), entry);
  return result.success ? (result.output.value as Value) : undefined;
}

/** `onTrouble` is told each time that something could not be stored. */
export async function openStore(onTrouble: (error: Error) => void): Promise<Store> {
  const memory = new Map<string, unknown>();
  /** Keys whose latest value is in memory alone. */
  const unsaved = new Set<string>();
  const withDatabase = connect(onTrouble);

  const load = (): Promise<void> =>
    withDatabase(async (database) => {
      const { store } = database.transaction(TABLE);
      const [keys, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
      for (const [i, key] of keys.entries())
        if (!unsaved.has(String(key))) memory.set(String(key), entries[i]);
    });

  /** Drops an entry from memory, and returns its full key. */
  function forget(collection: Collection<unknown>, name: string): string {
    const key = `${collection.name}/${name}`;
    memory.delete(key);
    unsaved.delete(key);
    return key;
  }

  await load();
  return {
    get: (collection, key) => readEntry(collection, memory.get(`${collection.name}/${key}`)),
    list<Value>(collection: Collection<Value>, prefix = ""): [string, Value][] {
      return [...memory].flatMap(([key, entry]): [string, Value][] => {
        const value = key.startsWith(`${collection.name}/${prefix}`)
          ? readEntry(collection, entry)
          : undefined;
        return value === undefined ? [] : [[key.slice(collection.name.length + 1), value]];
      });
    },
    put(collection, name, value, replaces): Promise<void> {
      const key = `${collection.name}/${name}`;
      const mine = winner(collection, memory.get(key), value);
      memory.set(key, mine);
      unsaved.add(key);
      const old = replaces === undefined ? undefined : forget(collection, replaces);
      return withDatabase(async (database) => {
        // Reading and writing in one transaction is what lets two tabs race safely.
        const { store, done } = database.transaction(TABLE, "readwrite");
        const write = async (): Promise<unknown> => {
          const entry = winner(collection, collection.prefers && (await store.get(key)), mine.value);
          const writes = [store.put(entry, key), old && store.delete(old)];
          // Left to itself it would commit a round trip later, and the page may be closing.
          store.transaction.commit();
          await Promise.all(writes);
          return entry;
        };
        const [entry] = await Promise.all([write(), done]);
        if (memory.get(key) !== mine) return;
        memory.set(key, entry);
        unsaved.delete(key);
      });
    },
    hasUnsaved: (collection) => [...unsaved].some((key) => key.startsWith(`${collection.name}/`)),
    remove(collection, name): Promise<void> {
      const key = forget(collection, name);
      return withDatabase((database) => database.delete(TABLE, key));
    },
    async dump(): Promise<Record<string, unknown>> {
      await load();
      return Object.fromEntries(memory);
    },
  };
}

function winner<Value>(
  collection: Collection<Value>,
  entry: unknown,
  incoming: Value,
): { format: number; value: Value } {
  const stored = readEntry(collection, entry);
  const keeps =
    stored !== undefined && collection.prefers?.(stored, incoming) && (collection.isWhole?.(stored) ?? true);
  return { format: FORMAT, value: keeps ? stored : incoming };
}
