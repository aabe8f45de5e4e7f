import type { ControlScheme } from "../input/scheme.ts";
import { importBackup } from "./backup.ts";
import { readSettings, type Settings, writeSettings } from "./settings.ts";
import { openStore, type Store } from "./store.ts";
import { upgrade } from "./upgrade.ts";

export interface Saves {
  readonly store: Store;
  /** Always up to date, with other tabs' changes too. */
  readonly settings: Settings;
  /** Why something could not be stored, until the player has been told. */
  trouble?: Error;
  changeSettings(change: Partial<Settings>): void;
  /** Imports a backup's parsed JSON, and returns what to tell the player. */
  restore(backup: unknown): Promise<string>;
}

/** Never fails: with no storage, the game is played from memory. */
export async function openSaves(
  views: readonly { mode: { id: string }; controls: ControlScheme }[],
): Promise<Saves> {
  const schemes = new Map(views.map(({ mode, controls }) => [mode.id, controls]));
  const status: Pick<Saves, "trouble"> = {};
  const store = await openStore((error) => {
    status.trouble = error;
  }, upgrade);
  const settings = readSettings(store, schemes);
  const refresh = (): void => void Object.assign(settings, readSettings(store, schemes));
  store.watch(refresh);
  return Object.assign(status, {
    store,
    settings,
    changeSettings(change: Partial<Settings>): void {
      void store.write((writer) => writeSettings(writer, change, Date.now()));
      refresh();
    },
    restore: (backup: unknown) => importBackup(store, backup, schemes),
  });
}
