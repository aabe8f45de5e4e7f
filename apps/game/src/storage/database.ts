import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Entries } from "./entries.ts";

const TABLE = "saves";

/** Safari has been known never to answer a request to open, and the game must still start (ms). */
export const LONGEST_OPEN = 5000;

/** What a connection throws once the browser has closed it, as iOS does to a tab in the background. */
const CLOSED = ["InvalidStateError", "UnknownError"];

export interface Database {
  /** The entries whose keys begin with any of `prefixes`. Undefined if they could not be read. */
  read(prefixes: readonly string[]): Promise<Entries | undefined>;
  /**
   * Stores all of a plan's changes or none, and returns them if it did. With a `prefix`, the plan is given the
   * entries under it, and no other tab can write in between.
   */
  write(plan: (found: Entries) => Entries, prefix?: string): Promise<Entries | undefined>;
  /** Writes under way still finish. The next use opens it again. */
  close(): void;
}

/** Never rejects: whatever goes wrong is handed to `onTrouble`. */
export function connect(onTrouble: (error: Error) => void): Database {
  let current: Promise<IDBPDatabase> | undefined;

  function close(connection = current): void {
    if (current === connection) current = undefined;
    connection?.then(
      (database) => database.close(),
      () => undefined,
    );
  }

  async function attempt<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    current ??= open();
    const connection = current;
    try {
      return await use(await connection);
    } catch (error) {
      close(connection);
      throw error;
    }
  }

  /** `use` is called once more, on a new connection, if the first turns out to be closed. */
  function lend(use: (database: IDBPDatabase) => Promise<Entries>): Promise<Entries | undefined> {
    return attempt(use)
      .catch((error: Error) => (CLOSED.includes(error.name) ? attempt(use) : Promise.reject(error)))
      .catch((error: Error) => void onTrouble(error));
  }

  return {
    read: (prefixes) => lend((database) => readUnder(database.transaction(TABLE).store, prefixes)),
    write: (plan, prefix) => lend((database) => writeTo(database, plan, prefix)),
    close: () => close(),
  };
}

async function readUnder(
  table: Pick<IDBPObjectStore, "getAll" | "getAllKeys">,
  prefixes: readonly string[],
): Promise<Entries> {
  const reads = prefixes.map(async (prefix) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, entries] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
    return keys.map((key, i): [string, unknown] => [String(key), entries[i]]);
  });
  return new Map((await Promise.all(reads)).flat());
}

async function writeTo(
  database: IDBPDatabase,
  plan: (found: Entries) => Entries,
  prefix: string | undefined,
): Promise<Entries> {
  const transaction = database.transaction(TABLE, "readwrite");
  const { store, done } = transaction;
  async function write(): Promise<Entries> {
    const changes = plan(prefix === undefined ? new Map() : await readUnder(store, [prefix]));
    try {
      // A request that fails takes the transaction with it, so `done` speaks for them all.
      for (const [key, entry] of changes)
        (entry === undefined ? store.delete(key) : store.put(entry, key)).catch(() => undefined);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    // Left to itself it would commit a round trip later, and the page may be closing.
    transaction.commit();
    return changes;
  }
  return (await Promise.all([write(), done]))[0];
}

function open(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    const opening = openDB("hangtime", 1, {
      upgrade: (database) => database.createObjectStore(TABLE),
      // Otherwise this tab would hold up another that is deleting the saves, or upgrading them.
      blocking: (_old, _new, { target }) => (target as IDBDatabase).close(),
    });
    const timer = setTimeout(reject, LONGEST_OPEN, new DOMException("It did not open.", "TimeoutError"));
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
