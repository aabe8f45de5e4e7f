// A browser may erase a site's storage, as Safari does after a week away, unless it has agreed to keep it.

import * as v from "valibot";
import { DRAFTS } from "./drafts.ts";
import type { Collection } from "./entries.ts";
import { RUNS } from "./saved-run.ts";
import type { Store } from "./store.ts";
import { PLACES } from "./trophies.ts";

/** What has happened in this browser. It is no part of a backup. */
const BROWSER: Collection<true> = { name: "browser", schema: v.literal(true) };

export interface Persistence {
  /** Call it while a menu is up, since Firefox puts the question to the player. It asks once in a browser's life. */
  askIfDue(): void;
  /** The browser has not agreed, and the player has not been offered an export. */
  owesOffer(): boolean;
  noteOffered(): void;
}

export function createPersistence(store: Store): Persistence {
  const has = (fact: string): boolean => store.get(BROWSER, fact) === true;
  const note = (fact: string): void => void store.write((writer) => writer.put(BROWSER, fact, true));
  let isAsking = false;

  async function ask(): Promise<void> {
    isAsking = true;
    // A page that is not served securely has no `navigator.storage`, and an opaque origin's request rejects.
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    note(isKept ? "kept" : "refused");
  }

  return {
    askIfDue(): void {
      if (isAsking || has("kept") || has("refused")) return;
      if (store.list(RUNS).length + store.list(DRAFTS).length + store.list(PLACES).length > 0) void ask();
    },
    owesOffer: () => has("refused") && !has("offered"),
    noteOffered: () => note("offered"),
  };
}
