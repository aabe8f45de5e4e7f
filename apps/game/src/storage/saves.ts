import { importBackup } from "./backup.ts";
import { readSettings, SETTINGS, type Settings } from "./settings.ts";
import { type Collection, openStore, type Store } from "./store.ts";

export interface Saves {
  readonly store: Store;
  readonly settings: Settings;
  /** Why something could not be stored, until the player has been told. */
  trouble?: Error;
  changeSettings(change: Partial<Settings>): void;
  restore(backup: unknown): ReturnType<typeof importBackup>;
}

/** Never fails: with no storage, the game is played from memory. */
export async function openSaves(modeCollections: readonly Collection<unknown>[] = []): Promise<Saves> {
  const status: Pick<Saves, "trouble"> = {};
  const store = await openStore((error) => {
    status.trouble = error;
  });
  const settings = readSettings(store);
  return Object.assign(status, {
    store,
    settings,
    changeSettings(change: Partial<Settings>): void {
      Object.assign(settings, change);
      for (const [name, value] of Object.entries(change)) void store.put(SETTINGS, name, value);
    },
    restore: (backup: unknown) =>
      importBackup(store, backup, modeCollections).finally(() =>
        Object.assign(settings, readSettings(store)),
      ),
  });
}
