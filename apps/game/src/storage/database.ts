import { type IDBPDatabase, openDB } from "idb";

export const TABLE = "saves";

/** Safari has been known never to answer a request to open, and the game must still start (ms). */
export const LONGEST_OPEN = 5000;

/** What a connection throws once the browser has closed it, as iOS does to a tab in the background. */
const CLOSED = ["InvalidStateError", "UnknownError"];

/** Lends the connection to `use`, which is called once more on a new one if that one turns out to be closed. */
export type WithDatabase = (use: (database: IDBPDatabase) => Promise<unknown>) => Promise<void>;

/** Never rejects: whatever goes wrong is handed to `onTrouble`. */
export function connect(onTrouble: (error: Error) => void): WithDatabase {
  let current: Promise<IDBPDatabase> | undefined;

  async function attempt(use: Parameters<WithDatabase>[0]): Promise<void> {
    current ??= open();
    const connection = current;
    try {
      await use(await connection);
    } catch (error) {
      if (current === connection) current = undefined;
      connection.then(
        (database) => database.close(),
        () => undefined,
      );
      throw error;
    }
  }

  return (use) =>
    attempt(use)
      .catch((error: Error) => (CLOSED.includes(error.name) ? attempt(use) : Promise.reject(error)))
      .catch(onTrouble);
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
